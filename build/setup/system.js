import { existsSync } from 'node:fs';
import { announce, isRoot, outputOf, run, SetupError } from './shell.js';

const LIBRARY_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];
const XVFB_PACKAGES = ['xvfb', 'xauth'];

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** @param {string[]} packages */
function install(packages) {
  const args = ['install', '-y', '--no-install-recommends', ...packages];
  if (!isRoot || !existsSync('/etc/debian_version')) {
    throw new SetupError(
      `System packages are missing. On Debian, run: sudo apt-get update && sudo apt-get ${args.join(' ')}`,
    );
  }
  announce(`installing system packages: ${packages.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 2] });
}

/**
 * @param {string} electron The path of the executable.
 * @param {{ xvfb: boolean }} needs
 */
export function ensureSystemPackages(electron, needs) {
  if (process.platform !== 'linux') return;
  const lacksLibrary = outputOf('ldd', [electron])?.includes('not found');
  const lacksXvfb =
    needs.xvfb && outputOf('sh', ['-c', 'command -v xvfb-run && command -v xauth']) === null;
  const packages = [...(lacksLibrary ? LIBRARY_PACKAGES : []), ...(lacksXvfb ? XVFB_PACKAGES : [])];
  if (packages.length > 0) install(packages);
}
