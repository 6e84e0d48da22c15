import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,web,test}/**/*.test.ts'],
    // These need two more browsers, and have a script of their own.
    exclude: ['test/engines/**', '**/node_modules/**'],
    setupFiles: 'src/genres/all.ts',
    globalSetup: 'test/install-tools.ts',
    // Node runs the built library several times faster than Vitest runs the source.
    server: { deps: { external: [/dist\/lib/] } },
    // By default one core would be left idle.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
