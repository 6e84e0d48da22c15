import '../../src/genres/first-five.ts';
import { type JSX, render } from 'preact';
import { readLink } from '../../src/formats/link.ts';
import { ABOUT, rulesOf } from '../../src/genres/catalogue.ts';
import { Clock, Player } from '../player/player.tsx';
import { Session } from '../player/session.ts';
import { messageOf, Note, Problem } from '../ui/note.tsx';
import styles from './element.css?inline';
import type { PencilPuzzleElement, SolvedDetail } from './public.d.ts';
import { canPlay, loadPlay } from '../../src/genres/loaded.ts';
import type { GenreName } from '../../src/puzzle/puzzle.ts';

const TAG = 'pencil-puzzle';
const NO_PUZZLE =
  'There is no puzzle to show. Set the attribute "puzzle" to a puzz.link address or an app link.';

function Embedded({ session }: { session: Session }): JSX.Element {
  const { puzzle } = session;
  return (
    <>
      <Player session={session} />
      <div class="foot">
        <details>
          <summary>{ABOUT[puzzle.genre].title} rules</summary>
          <ul>
            {rulesOf(puzzle).map((rule) => (
              <li>{rule}</li>
            ))}
          </ul>
        </details>
        <Clock session={session} />
      </div>
    </>
  );
}

function define(): void {
  // Unlike a style element, a constructed sheet passes any page's content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);

  class PencilPuzzle extends HTMLElement implements PencilPuzzleElement {
    static readonly observedAttributes = ['puzzle', 'no-save'];
    readonly #root = this.attachShadow({ mode: 'open' });
    #isShown = false;

    get puzzle(): string {
      return this.getAttribute('puzzle') ?? '';
    }

    set puzzle(link: string) {
      this.setAttribute('puzzle', link);
    }

    connectedCallback(): void {
      // A value set before this script ran hides the accessor.
      const early = Object.getOwnPropertyDescriptor(this, 'puzzle');
      if (early && Reflect.deleteProperty(this, 'puzzle')) this.puzzle = String(early.value);
      this.#root.adoptedStyleSheets = [sheet];
      this.#show();
    }

    disconnectedCallback(): void {
      this.#isShown = false;
      render(null, this.#root);
    }

    attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
      if (this.#isShown && before !== after) this.#show();
    }

    #load(genre: GenreName): void {
      const link = this.puzzle;
      const isWanted = (): boolean => this.#isShown && this.puzzle === link;
      const missing = `${ABOUT[genre].title} could not be loaded. It needs the folder "genres" beside pencil-puzzle.js.`;
      loadPlay(genre).then(
        () => isWanted() && this.#show(),
        () => isWanted() && render(<Problem>{missing}</Problem>, this.#root),
      );
    }

    #show(): void {
      this.#isShown = true;
      render(null, this.#root);
      const link = this.puzzle;
      // No alert, since the page's script may be about to give one.
      if (link.trim() === '') return render(<Note tone="plain">{NO_PUZZLE}</Note>, this.#root);
      try {
        const puzzle = readLink(link);
        if (!canPlay(puzzle.genre)) return this.#load(puzzle.genre);
        const session = new Session(puzzle, {}, !this.hasAttribute('no-save'));
        session.onSolved = (detail: SolvedDetail) =>
          this.dispatchEvent(new CustomEvent('puzzle-solved', { detail, bubbles: true, composed: true }));
        render(<Embedded session={session} />, this.#root);
      } catch (error) {
        render(<Problem>{messageOf(error)}</Problem>, this.#root);
      }
    }
  }

  customElements.define(TAG, PencilPuzzle);
}

// A server that renders pages may import this file, and a page may load it twice.
if (typeof customElements !== 'undefined' && !customElements.get(TAG)) define();
