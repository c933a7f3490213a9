import { defineConfig } from '@playwright/test';

export default defineConfig({
  // SPELLCLOCK_SCREENSHOTS=1 retakes the pictures in docs/ instead of testing.
  testDir: process.env.SPELLCLOCK_SCREENSHOTS ? '../test/screenshots' : '../test/e2e',
  outputDir: '../test-results',
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  // Windows on one display take the keyboard from each other.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
});
