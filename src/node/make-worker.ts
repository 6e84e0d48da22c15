import { makeNow } from '../api/make.ts';
import type { Blueprint } from '../generate/blueprint.ts';
import { loadGenre } from '../genres/loaded.ts';
import { answerWith } from './thread.ts';

answerWith(({ genre }: Blueprint) => loadGenre(genre), makeNow);
