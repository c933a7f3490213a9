import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { skipReporter } from './reporters/vitest-skips.js';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    reporters: ['default', skipReporter],
  },
});
