import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { appArmorRemedy, helperRemedy } from './sandbox-remedies.js';
import { isRoot, outputOf, SetupError } from './shell.js';

/** Kernel settings that keep user namespaces, which the sandbox is made of, from ordinary users. */
const RESTRICTIONS = [
  { setting: 'user.max_user_namespaces', value: '0', remedy: helperRemedy },
  { setting: 'kernel.unprivileged_userns_clone', value: '0', remedy: helperRemedy },
  // Last, because a profile is no help while either of the others holds.
  { setting: 'kernel.apparmor_restrict_unprivileged_userns', value: '1', remedy: appArmorRemedy },
];

const SANDBOX_ABORT = /FATAL:.*(sandbox|zygote)/;

/** @param {string} setting */
function kernelSetting(setting) {
  const file = `/proc/sys/${setting.replaceAll('.', '/')}`;
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : null;
}

function canMakeUserNamespace() {
  return outputOf('unshare', ['--user', '--map-root-user', 'true']) !== null;
}

/**
 * Only Electron can tell whether a remedy is in place. It starts its sandbox even for `--version`.
 * @param {string} electron
 */
function abortsOverSandbox(electron) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const { status, stderr } = spawnSync(electron, ['--version'], { env, encoding: 'utf8' });
  return status !== 0 && SANDBOX_ABORT.test(stderr);
}

/**
 * Stops with a remedy where Electron would abort for want of a sandbox.
 * @param {string} electron The path of the executable.
 * @param {string[]} args What it is about to be given.
 */
export function ensureSandbox(electron, args) {
  if (process.platform !== 'linux' || isRoot || args.includes('--no-sandbox')) return;
  const restriction = RESTRICTIONS.find(({ setting, value }) => kernelSetting(setting) === value);
  // Asking Electron takes a second start, which most machines can be spared.
  if (!restriction && canMakeUserNamespace()) return;
  if (!abortsOverSandbox(electron)) return;

  const cause = restriction ? ` (${restriction.setting} is ${restriction.value})` : '';
  const remedy = restriction?.remedy ?? helperRemedy;
  throw new SetupError(
    `Chromium’s sandbox cannot start, as this system restricts user namespaces${cause}.\n` +
      `${remedy(realpathSync(electron))}\n` +
      'Then start Spellclock again. If you cannot do that, --no-sandbox runs it unprotected.',
  );
}
