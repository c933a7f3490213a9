import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { announce, root, run } from './shell.js';
import { whenChanged } from './stamp.js';

const BUNDLER = 'node_modules/electron-vite/bin/electron-vite.js';

/** A copy that npm installed comes built, without them. */
export const hasSources = existsSync(join(root, 'electron'));

export function hasBundler() {
  return existsSync(join(root, BUNDLER));
}

export function ensurePackages() {
  whenChanged('node_modules/.spellclock-stamp', ['package-lock.json'], () => {
    announce('installing packages…');
    // No package needs its install script: better-sqlite3 ships binaries, and Electron comes later.
    const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
    // When npm itself runs this, it hands down the flags of its own command.
    const here = ['--global=false', '--dry-run=false', '--json=false'];
    run('npm', [...args, ...here, '--loglevel=error'], { shell: process.platform === 'win32' });
  });
}

export function ensureBuild() {
  const config = 'build/electron.vite.config.js';
  const sources = ['electron', 'renderer', 'shared', config, 'package-lock.json'];
  whenChanged('out/.spellclock-stamp', sources, () => {
    announce('building…');
    run(process.execPath, [BUNDLER, 'build', '--config', config, '--logLevel', 'warn']);
  });
}
