import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ROOT } from '../e2e/support/app';
import { run } from './scratch';

const NOT_IN_A_CLONE = ['.git', 'node_modules', 'out', 'dist', 'test-results'];

export const QUIETLY = ['--no-audit', '--no-fund'];

/** A new repository, so that changes which are not yet committed are tested too. */
export function commitCheckout(repository) {
  cpSync(ROOT, repository, {
    recursive: true,
    filter: (path) => !NOT_IN_A_CLONE.includes(relative(ROOT, path)),
  });
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '--all');
  run(repository, 'git', ...author, 'commit', '--no-gpg-sign', '--message', 'Test');
  return repository;
}

/** Packs the checkout and installs it into a new folder. Returns the path of the command. */
export function installTarball(folder) {
  mkdirSync(folder);
  const [{ filename }] = JSON.parse(
    run(ROOT, 'npm', 'pack', '--json', '--pack-destination', folder),
  );
  // Without this, npm would install into any project above the folder.
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', ...QUIETLY, `./${filename}`);
  return join(folder, 'node_modules', '.bin', 'spellclock');
}
