import { PAPERS } from '../../../src/print/settings.ts';
import { stored } from './stored.ts';

const USUAL = /-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4';

/** For the Print page and for a puzzle's own PDF alike. */
export const paper = stored('paper', (found) => PAPERS.find((size) => size === found) ?? USUAL);
