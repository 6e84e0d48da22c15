import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/engines/*.test.ts'],
    setupFiles: 'src/genres/all.ts',
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
