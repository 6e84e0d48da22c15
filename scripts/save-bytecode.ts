// Runs the commands that people wait for, in the built executable, and saves their bytecode beside it.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { GENRES } from '../src/genres/catalogue.ts';
import { ChunkLoader } from '../src/node/chunk-loader.ts';
import { tuneCompiler } from '../src/node/compiler.ts';

tuneCompiler();
const loader = new ChunkLoader(resolve('dist/bin'), createRequire(import.meta.url));
for (const { name } of GENRES) {
  process.argv.splice(2, Infinity, 'generate', name, '--size', '7', '--seed', 'bytecode', '--answer');
  loader.run('./main.js');
  await once(process, 'beforeExit');
  // The event comes again only if the loop has turned since.
  await new Promise(setImmediate);
}
loader.saveBytecode();
