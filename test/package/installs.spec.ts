import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { ROOT } from '../e2e/app';
import { expectOdds, expectRead, playDuel, run, scratchFolder } from './shipped';

const NOT_IN_A_CLONE = ['.git', 'node_modules', 'out', 'dist', 'test-results'];

const scratch = scratchFolder();

function tarball() {
  const [{ filename }] = JSON.parse(
    run(ROOT, 'npm', 'pack', '--json', '--pack-destination', scratch()),
  );
  return scratch(filename);
}

/** Of a new repository, so that changes which are not yet committed are tested too. */
function gitUrl() {
  const repository = scratch('repository');
  cpSync(ROOT, repository, {
    recursive: true,
    filter: (path) => !NOT_IN_A_CLONE.includes(relative(ROOT, path)),
  });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '--all');
  run(repository, 'git', ...author, 'commit', '--no-gpg-sign', '--message', 'Test');
  return `git+${pathToFileURL(repository)}`;
}

const builtFiles = (folder) => readdirSync(join(folder, 'out'), { recursive: true }).sort();

for (const [source, address] of Object.entries({ 'a tarball': tarball, 'a git URL': gitUrl })) {
  test(`installed from ${source}, it runs with a window and without`, async () => {
    test.setTimeout(600_000);
    const folder = scratch(`from ${source}`);
    mkdirSync(folder);
    // Without this, npm would install into any project above the folder.
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', address());

    expect(builtFiles(join(folder, 'node_modules', 'spellclock'))).toEqual(builtFiles(ROOT));
    const executable = join(folder, 'node_modules', '.bin', 'spellclock');
    expectOdds(executable, folder);
    await playDuel(executable);
    expectRead(executable, folder);
  });
}
