import { analyse, type Question } from './analysis.ts';
import { answerWith } from './thread.ts';

answerWith(analyse<Question>);
