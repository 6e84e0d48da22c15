import { signal } from '@preact/signals';
import { preference } from '../ui/preference.ts';

/** Whether the left button or a finger puts dots, for those who have no right button. */
export const dotsFirst = signal(false);
export const fills = preference('fill', [false, true]);
export const showsClock = preference('clock', [true, false]);
