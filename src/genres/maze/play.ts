import type { Play } from '../genre.ts';
import { check } from './check.ts';
import { controls } from './controls.ts';
import { drawing } from './drawing.ts';

export const play: Play = { check, drawing, controls, editTools: [] };
