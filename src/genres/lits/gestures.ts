import type { Gestures } from '../gestures.ts';

export const gestures: Gestures = {};
