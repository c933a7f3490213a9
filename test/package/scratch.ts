import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from '@playwright/test';

/** As in a user's shell: without what `npm test` and Playwright hand down. */
export const SHELL_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|FORCE_COLOR)/.test(name),
  ),
);

function folderForAllToRead() {
  const folder = mkdtempSync(join(tmpdir(), 'spellclock-'));
  chmodSync(folder, 0o755);
  return folder;
}

/** A folder outside the checkout that lasts as long as the tests of a file. */
export function scratchFolder() {
  let folder;
  test.afterAll(() => {
    if (folder) rmSync(folder, { recursive: true, force: true });
    folder = undefined;
  });
  return (...path) => join((folder ??= folderForAllToRead()), ...path);
}

/** Runs a command that sets a test up, and returns what it printed. */
export function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, env: SHELL_ENV, encoding: 'utf8', stdio: 'pipe' });
}
