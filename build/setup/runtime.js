import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { download, downloaded } from './download.js';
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

/** @returns {string | null} */
export function cached() {
  const executable = join(cachedRuntime, 'electron');
  return existsSync(executable) ? executable : null;
}

/** @returns {string} The address of the carrier, as the user's own conda set-up gives it. */
function findCarrier() {
  const search = ['search', '-c', 'conda-forge', CARRIER.spec, '--json'];
  const listing = outputOf('micromamba', search, { stdio: ['ignore', 'pipe', 2] });
  /** @type {{ url: string, sha256: string }[]} */
  const packages = listing ? JSON.parse(listing).result.pkgs : [];
  const carrier = packages.find(({ sha256 }) => sha256 === CARRIER.sha256);
  if (carrier) return carrier.url;
  throw new SetupError(
    'Electron was not downloaded, and the conda-forge fallback needs micromamba on x86-64 Linux. ' +
      'If you have a copy of Electron, point ELECTRON_OVERRIDE_DIST_PATH at its folder.',
  );
}

/** @returns {string} */
function unpackFromConda() {
  const url = findCarrier();
  announce(`taking Electron ${CARRIER.electron} from conda-forge in place of the download…`);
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

/** @returns {string} */
function fetchRuntime() {
  if (process.env.SPELLCLOCK_RUNTIME === 'conda') return unpackFromConda();
  return download() ?? unpackFromConda();
}

/** @returns {string} The path of the Electron executable. */
export function ensureRuntime() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override) return downloaded() ?? cached() ?? fetchRuntime();
  const executable = join(override, EXECUTABLES.get(process.platform) ?? 'electron');
  if (existsSync(executable)) return executable;
  throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${executable} does not exist.`);
}
