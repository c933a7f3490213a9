import { existsSync } from 'node:fs';
import { announce, isRoot, outputOf, quoted, run, SetupError, toPaste } from './shell.js';

/** Ubuntu 24.04 and Debian 13 added "t64" to some names, so apt is offered both. */
const LIBRARY_PACKAGES = [
  'libgtk-3-0t64 | libgtk-3-0',
  'libasound2t64 | libasound2',
  'libnss3',
  'libgbm1',
];
const XVFB_PACKAGES = ['xvfb', 'xauth'];

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** The tests of the phones drive it. Playwright's own download is never used. */
export function browserPath() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const search = names.map((name) => `command -v ${name}`).join(' || ');
  return process.env.SPELLCLOCK_BROWSER || outputOf('sh', ['-c', search])?.trim() || null;
}

/** @param {string} electron The path of the executable. */
export function lacksLibrary(electron) {
  return (
    process.platform === 'linux' && Boolean(outputOf('ldd', [electron])?.includes('not found'))
  );
}

/** @param {string[]} packages */
function install(packages) {
  const satisfy = ['satisfy', '-y', '--no-install-recommends'];
  const wanted = packages.join(', ');
  if (!isRoot || !existsSync('/etc/debian_version')) {
    throw new SetupError(
      toPaste('System packages are missing. On Debian or Ubuntu, run:', [
        'sudo apt-get update',
        `sudo apt-get ${satisfy.join(' ')} ${quoted(wanted)}`,
      ]),
    );
  }
  announce(`installing system packages: ${wanted}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['-qq', ...satisfy, wanted], { env, stdio: ['ignore', 'ignore', 2] });
}

/**
 * @param {string} electron The path of the executable.
 * @param {{ xvfb: boolean, browser?: boolean }} needs
 */
export function ensureSystemPackages(electron, needs) {
  if (process.platform !== 'linux') return;
  const lacksXvfb =
    needs.xvfb && outputOf('sh', ['-c', 'command -v xvfb-run && command -v xauth']) === null;
  const packages = [
    ...(lacksLibrary(electron) ? LIBRARY_PACKAGES : []),
    ...(lacksXvfb ? XVFB_PACKAGES : []),
    ...(needs.browser && !browserPath() ? ['chromium'] : []),
  ];
  if (packages.length > 0) install(packages);
}
