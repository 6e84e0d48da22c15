import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,web,test}/**/*.test.ts'],
    globalSetup: 'test/install-tools.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
