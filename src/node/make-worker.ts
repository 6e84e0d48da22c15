import { reprint } from '../api/generate.ts';
import { answerWith } from './thread.ts';

answerWith(reprint);
