import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: `../test/${process.env.SPELLCLOCK_SUITE}`,
  outputDir: '../test-results',
  reporter: [['list'], ['./reporters/playwright-skips.js']],
  timeout: 90_000,
  expect: { timeout: 10_000 },
  // Windows on one display take the keyboard from each other.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
});
