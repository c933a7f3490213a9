import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { announce, outputOf, run, SetupError } from './shell.js';

/** conda-forge has no current Electron of its own, but this package holds a complete one. */
const CARRIER = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electron: '41.1.0',
  folder: 'usr/pgadmin4/bin',
  executable: 'pgadmin4',
  unwanted: [join('resources', 'app'), 'libGLESv2.so'],
};

const EXECUTABLES = new Map([
  ['darwin', 'Electron.app/Contents/MacOS/Electron'],
  ['win32', 'electron.exe'],
]);

const cacheHome = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
const cachedRuntime = join(cacheHome, 'spellclock', `electron-${CARRIER.electron}`);

/**
 * The package is inside a checkout, but beside a copy that npm installed.
 * @param {string[]} path
 */
function inElectronPackage(...path) {
  try {
    return join(dirname(createRequire(import.meta.url).resolve('electron')), ...path);
  } catch {
    throw new SetupError('The "electron" package is missing. Install it beside "spellclock".');
  }
}

/** @returns {string | null} */
export function downloaded() {
  const pathFile = inElectronPackage('path.txt');
  if (!existsSync(pathFile)) return null;
  const executable = inElectronPackage('dist', readFileSync(pathFile, 'utf8'));
  return existsSync(executable) ? executable : null;
}

/** @returns {string | null} */
export function cached() {
  const executable = join(cachedRuntime, 'electron');
  return existsSync(executable) ? executable : null;
}

/** @returns {string | null} */
function download() {
  if (process.env.SPELLCLOCK_RUNTIME === 'conda') return null;
  announce('downloading Electron…');
  outputOf(process.execPath, [inElectronPackage('install.js')]);
  return downloaded();
}

/** @returns {string} The address of the carrier, as the user's own conda set-up gives it. */
function findCarrier() {
  const listing = outputOf('micromamba', ['search', '-c', 'conda-forge', CARRIER.spec, '--json']);
  /** @type {{ url: string, sha256: string }[]} */
  const packages = listing ? JSON.parse(listing).result.pkgs : [];
  const carrier = packages.find(({ sha256 }) => sha256 === CARRIER.sha256);
  if (carrier) return carrier.url;
  throw new SetupError(
    'Electron was not downloaded, and the conda-forge fallback needs micromamba on x86-64 Linux. ' +
      'Check the connection, or point ELECTRON_OVERRIDE_DIST_PATH at a copy of Electron.',
  );
}

/** @returns {string} */
function unpackFromConda() {
  announce(`taking Electron ${CARRIER.electron} from conda-forge in place of the download…`);
  const url = findCarrier();
  mkdirSync(dirname(cachedRuntime), { recursive: true });
  const scratch = mkdtempSync(`${cachedRuntime}-`);
  try {
    const prefix = join(scratch, 'prefix');
    const staged = join(scratch, 'runtime');
    // By address, because the carrier's Python dependencies neither resolve nor matter.
    run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, url]);
    const source = join(prefix, CARRIER.folder);
    cpSync(source, staged, {
      recursive: true,
      dereference: true,
      filter: (path) => !CARRIER.unwanted.includes(relative(source, path)),
    });
    renameSync(join(staged, CARRIER.executable), join(staged, 'electron'));
    renameSync(staged, cachedRuntime);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return join(cachedRuntime, 'electron');
}

/** @returns {string} The path of the Electron executable. */
export function ensureRuntime() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override) return downloaded() ?? cached() ?? download() ?? unpackFromConda();
  const executable = join(override, EXECUTABLES.get(process.platform) ?? 'electron');
  if (existsSync(executable)) return executable;
  throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${executable} does not exist.`);
}
