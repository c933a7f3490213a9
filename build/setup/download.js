import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { announce, quoted, SetupError, toPaste } from './shell.js';

const NETWORK_ERRORS = new URL('network-errors.js', import.meta.url).href;

/**
 * The package is inside a checkout, but may be beside a copy that npm installed.
 * @param {string[]} path
 */
function inElectronPackage(...path) {
  try {
    return join(dirname(createRequire(import.meta.url).resolve('electron')), ...path);
  } catch {
    throw new SetupError('The "electron" package is missing. Install it beside "spellclock".');
  }
}

/** @param {string} folder */
function isWritable(folder) {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

export function hasElectronPackage() {
  try {
    return Boolean(inElectronPackage());
  } catch {
    return false;
  }
}

/** @returns {string | null} The executable that an earlier download left. */
export function downloaded() {
  const pathFile = inElectronPackage('path.txt');
  if (!existsSync(pathFile)) return null;
  const executable = inElectronPackage('dist', readFileSync(pathFile, 'utf8'));
  return existsSync(executable) ? executable : null;
}

/** @returns {string | null} The executable, or null once it has said why there is none. */
export function download() {
  const folder = inElectronPackage();
  const installer = inElectronPackage('install.js');
  // So it is after `sudo npm install --global`.
  if (!isWritable(folder)) {
    const lead = `Electron downloads into ${folder}, where you cannot write. To get it, run:`;
    announce(toPaste(lead, [`sudo ${quoted(process.execPath)} ${quoted(installer)}`]));
    return null;
  }

  announce('downloading Electron…');
  spawnSync(process.execPath, ['--import', NETWORK_ERRORS, installer], { stdio: ['ignore', 2, 2] });
  const executable = downloaded();
  if (!executable) {
    announce(
      'the download failed, for the reason above. Behind a proxy, set ELECTRON_GET_USE_PROXY=1 ' +
        'and HTTPS_PROXY. To use a mirror, set ELECTRON_MIRROR.',
    );
  }
  return executable;
}
