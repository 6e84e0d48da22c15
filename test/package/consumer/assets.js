import { readFileSync } from 'node:fs';

export const readAsset = (name) => readFileSync(new URL(import.meta.resolve(name)));
