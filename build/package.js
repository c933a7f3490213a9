import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { downloaded } from './setup/download.js';
import { ensureBuild, ensurePackages } from './setup/project.js';
import { cached, ensureRuntime } from './setup/runtime.js';
import { announce, handOver, main, root } from './setup/shell.js';

/**
 * electron-builder fetches the Electron of each target itself, unless it is given one.
 * @param {string} electron The path of the executable.
 */
function runtimeArguments(electron) {
  if (electron === downloaded()) return [];
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH || dirname(electron);
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return [`--config.electronDist=${folder}`, `--config.electronVersion=${version}`];
}

await main(() => {
  ensurePackages();
  ensureBuild();
  const electron = ensureRuntime();
  const args = process.argv.slice(2);
  if (args.length === 0 && electron === cached()) {
    announce('making the unpacked app only, as installers need downloads like Electron’s own…');
    args.push('--dir');
  }
  const builder = [
    'node_modules/electron-builder/cli.js',
    '--config',
    'build/electron-builder.config.js',
  ];
  return handOver(
    process.execPath,
    [...builder, '--publish', 'never', ...runtimeArguments(electron), ...args],
    { cwd: root },
  );
});
