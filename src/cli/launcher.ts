#!/usr/bin/env node
import { ChunkLoader } from '../node/chunk-loader.ts';
import { tuneCompiler } from '../node/compiler.ts';

// This file is built as CommonJS. The flags come first, since bytecode is valid only under those that made it.
tuneCompiler();
new ChunkLoader(__dirname, require).run('./main.js');
