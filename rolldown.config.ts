import { isAbsolute } from 'node:path';
import { defineConfig } from 'rolldown';

// Node loads a few large files much faster than many small ones. Each `import()` becomes a chunk of its own.
export default defineConfig({
  input: {
    pencilpress: 'src/cli/main.ts',
    'make-worker': 'src/node/make-worker.ts',
    'analysis-worker': 'src/node/analysis-worker.ts',
  },
  platform: 'node',
  external: (id) => !id.startsWith('.') && !isAbsolute(id),
  output: { dir: 'dist/bin', chunkFileNames: '[name]-[hash].js', comments: false },
});
