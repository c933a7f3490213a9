import { announce, run } from './shell.js';
import { whenChanged } from './stamp.js';

export function ensurePackages() {
  whenChanged('node_modules/.spellclock-stamp', ['package-lock.json'], () => {
    announce('installing packages…');
    // No package needs its install script: better-sqlite3 ships binaries, and Electron comes later.
    const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
    run('npm', [...args, '--loglevel=error'], { shell: process.platform === 'win32' });
  });
}

export function ensureBuild() {
  const config = 'build/electron.vite.config.js';
  const sources = ['electron', 'renderer', 'shared', config, 'package-lock.json'];
  whenChanged('out/.spellclock-stamp', sources, () => {
    announce('building…');
    const bundler = 'node_modules/electron-vite/bin/electron-vite.js';
    run(process.execPath, [bundler, 'build', '--config', config, '--logLevel', 'warn']);
  });
}
