import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from '../e2e/support/app';
import { run, scratchFolder } from './scratch';
import { commitCheckout } from './sources';

const scratch = scratchFolder();

test('a clone made with core.autocrlf=true has every file byte for byte', () => {
  const repository = commitCheckout(scratch('repository'));
  run(scratch(), 'git', 'clone', '--config', 'core.autocrlf=true', repository, 'clone');

  const files = run(scratch('clone'), 'git', 'ls-files', '-z').split('\0').filter(Boolean);
  const isChanged = (file) =>
    !readFileSync(scratch('clone', file)).equals(readFileSync(join(ROOT, file)));
  expect(files).toContain('build/spellclock.js');
  expect(files.filter(isChanged)).toEqual([]);
});
