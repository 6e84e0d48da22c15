import { type Signal, signal } from '@preact/signals';
import { pathOf } from '../../../src/formats/link.ts';
import {
  DRAFT_PREFIX,
  type Draft,
  findDraft,
  listDrafts,
  newDraftId,
  saveDraft,
} from '../../../src/play/draft.ts';
import type { Puzzle } from '../../../src/puzzle/puzzle.ts';

const NOT_SAVED =
  'This draft cannot be saved: the browser’s storage is full or switched off. You can work on, but a reload would keep only the grid and its title.';

/** Drafts that could not be saved. They last as long as the page, so Back still finds them. */
const unsaved = new Map<string, Draft>();

/** Nothing where storage is switched off. */
function reading<Found>(read: () => Found): Found | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function draftCalled(id: string): Draft | undefined {
  const found = unsaved.get(id) ?? reading(() => findDraft(localStorage, id));
  return found && 'steps' in found ? found : undefined;
}

/** The latest first. */
export function allDrafts(): Draft[] {
  const saved = reading(() => listDrafts(localStorage).drafts) ?? [];
  return [...[...unsaved.values()].reverse(), ...saved.filter(({ id }) => !unsaved.has(id))];
}

/** A draft that shows just this, so that opening a puzzle twice makes no second one. */
export function draftShowing(puzzle: Puzzle, title?: string): Draft | undefined {
  const path = pathOf(puzzle);
  return allDrafts().find(
    (draft) => draft.steps[draft.at] === path && (title === undefined || draft.title.trim() === title),
  );
}

/** The draft on show: it stays in step with its saved copy, and so with other tabs. */
export class DraftSession {
  readonly draft: Signal<Draft>;
  readonly storageProblem = signal('');

  constructor(draft: Draft) {
    this.draft = signal(draft);
    this.show(draft);
  }

  show(draft: Draft): void {
    this.draft.value = draft;
    this.storageProblem.value = unsaved.has(draft.id) ? NOT_SAVED : '';
  }

  /** Takes up what another tab has saved. */
  load(): void {
    const { id, savedAt } = this.draft.peek();
    const saved = draftCalled(id);
    if (saved && saved.savedAt !== savedAt) this.draft.value = saved;
  }

  /** The change is made to the saved copy, so a tab that has been asleep writes over nothing. */
  change(transform: (draft: Draft) => Draft): void {
    this.load();
    const before = this.draft.peek();
    const after = transform(before);
    if (after !== before) this.save(after);
  }

  remove(): void {
    const { id } = this.draft.peek();
    if (!unsaved.delete(id)) localStorage.removeItem(DRAFT_PREFIX + id);
  }

  save(changed: Draft): void {
    const savedAt = Math.max(Date.now(), this.draft.peek().savedAt + 1);
    let draft = { ...changed, savedAt };
    unsaved.delete(draft.id);
    try {
      // What cannot be read may come from a newer version, and keeps its place.
      if ('problem' in (findDraft(localStorage, draft.id) ?? {})) draft = { ...draft, id: newDraftId() };
      saveDraft(localStorage, draft);
    } catch {
      unsaved.set(draft.id, draft);
    }
    this.show(draft);
  }
}
