import { analyse, type Question } from './analysis.ts';
import { answerWith } from './thread.ts';
import { loadGenre } from '../genres/loaded.ts';

answerWith(({ puzzle }) => loadGenre(puzzle.genre), analyse<Question>);
