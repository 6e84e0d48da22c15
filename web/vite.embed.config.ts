import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { BROWSERS } from './vite.config.ts';

const declarations: Plugin = {
  name: 'declarations',
  generateBundle(): void {
    const source = readFileSync(new URL('embed/public.d.ts', import.meta.url), 'utf8');
    this.emitFile({ type: 'asset', fileName: 'pencil-puzzle.d.ts', source });
  },
};

export default defineConfig({
  root: import.meta.dirname,
  publicDir: false,
  build: {
    outDir: '../dist/embed',
    emptyOutDir: true,
    cssTarget: BROWSERS,
    reportCompressedSize: false,
    lib: { entry: 'embed/element.tsx', formats: ['es'], fileName: () => 'pencil-puzzle.js' },
    // Pages load this file as it is, with no bundler to shrink it.
    rolldownOptions: { output: { minify: true } },
  },
  plugins: [declarations],
});
