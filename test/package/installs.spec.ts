import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { ROOT } from '../e2e/support/app';
import { run, scratchFolder } from './scratch';
import { expectOdds, expectRead, playDuel, playFromAPhone } from './shipped';
import { commitCheckout, installTarball, QUIETLY } from './sources';
import { ordinaryUser } from './user';

const scratch = scratchFolder();
const user = ordinaryUser();

test.describe.configure({ timeout: 600_000 });

const builtFiles = (folder) => readdirSync(join(folder, 'out'), { recursive: true }).sort();

async function expectWorkingCopy(modules, executable) {
  expect(builtFiles(join(modules, 'spellclock'))).toEqual(builtFiles(ROOT));
  await expectOdds(user, executable);
  await playDuel(user, executable);
  await expectRead(user, executable);
}

test('installed from a tarball, it runs with a window and without, and serves a phone', async () => {
  const executable = installTarball(scratch('from a tarball'));
  await expectWorkingCopy(scratch('from a tarball', 'node_modules'), executable);
  await playFromAPhone(user, executable);
});

test('installed globally from a git URL, it runs with a window and without', async () => {
  const url = `git+${pathToFileURL(commitCheckout(scratch('repository')))}`;
  const prefix = scratch('from git');
  const flags = ['--global', '--install-links', '--prefix', prefix, ...QUIETLY];
  run(scratch(), 'npm', 'install', ...flags, url);
  await expectWorkingCopy(join(prefix, 'lib', 'node_modules'), join(prefix, 'bin', 'spellclock'));
});
