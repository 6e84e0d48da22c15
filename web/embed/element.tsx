export type { PencilPuzzleElement, SolvedDetail } from './public.d.ts';
