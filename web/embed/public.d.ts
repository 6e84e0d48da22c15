export interface SolvedDetail {
  /** Time spent on the puzzle while its page was in view. */
  readonly seconds: number;
  /** The shaded cells and the edges that carry a line, numbered as in the library. */
  readonly answer: { readonly shaded: readonly number[]; readonly lines: readonly number[] };
}

/** `<pencil-puzzle puzzle="https://puzz.link/p?...">` plays one puzzle. */
export interface PencilPuzzleElement extends HTMLElement {
  /** A puzz.link address or an app link. It mirrors the attribute. */
  puzzle: string;
}

declare global {
  interface HTMLElementTagNameMap {
    'pencil-puzzle': PencilPuzzleElement;
  }

  interface GlobalEventHandlersEventMap {
    'puzzle-solved': CustomEvent<SolvedDetail>;
  }
}
