import leven from 'leven';

const LONGEST_QUOTE = 60;

/** A user's value, short and free of control characters, for a message. */
export function quoted(value: unknown): string {
  const text = Object(value) === value ? typeof value : String(value);
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '\uFFFD')}"`;
}

/** For a value that should be a number: quotes show that "5" is not one. */
export function quotedUnlessNumber(value: unknown): string {
  return typeof value === 'number' ? String(value) : quoted(value);
}

/** "a, b or c". */
export function listed(items: readonly (string | number)[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "1 cell", "3 cells". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** " Did you mean hard?" if `word` looks like a slip for one of `known`, and otherwise nothing. */
export function suggestion(word: unknown, known: readonly string[]): string {
  if (typeof word !== 'string' || word === '' || word.length > LONGEST_QUOTE) return '';
  const typed = word.toLowerCase();
  let best = '';
  let least = Math.min(3, Math.ceil(typed.length / 3)) + 1;
  for (const candidate of known) {
    const name = candidate.toLowerCase();
    const distance = name.startsWith(typed) ? 0 : leven(typed, name);
    if (distance < least) [best, least] = [candidate, distance];
  }
  return best && ` Did you mean ${best}?`;
}
