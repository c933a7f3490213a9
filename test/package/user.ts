import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, copyFileSync, cpSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from '@playwright/test';
import { scratchFolder, SHELL_ENV } from './scratch';

export const IS_ROOT = process.getuid?.() === 0;

const NOBODY = 65534;
const AS_NOBODY = ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'];

/** Whoever runs the tests or, in place of root, an account with no privileges. */
class User {
  env = SHELL_ENV;
  wrapper = IS_ROOT ? AS_NOBODY : [];

  moveInto(home) {
    this.home = home;
    mkdirSync(home, { mode: 0o700 });
    if (IS_ROOT) this.env = this.#furnish();
    this.canBeSandboxed = process.platform !== 'linux' || this.#canMakeUserNamespace();
  }

  /** Root's runtime and key to the display are out of this user's reach, so it gets copies. */
  #furnish() {
    const { DISPLAY, PATH, SPELLCLOCK_ELECTRON, XAUTHORITY } = SHELL_ENV;
    // The name tries the quoting of the commands that the launcher prints.
    this.runtime = join(this.own(this.home), "GM's-electron");
    cpSync(dirname(SPELLCLOCK_ELECTRON), this.runtime, { recursive: true });
    const displayKey = join(this.home, '.Xauthority');
    if (XAUTHORITY) {
      copyFileSync(XAUTHORITY, displayKey);
      this.own(displayKey);
    }
    return { DISPLAY, PATH, HOME: this.home, ELECTRON_OVERRIDE_DIST_PATH: this.runtime };
  }

  #canMakeUserNamespace() {
    const [command, ...args] = [...this.wrapper, 'unshare', '--user', '--map-root-user', 'true'];
    return spawnSync(command, args).status === 0;
  }

  own(path) {
    if (IS_ROOT) chownSync(path, NOBODY, NOBODY);
    return path;
  }

  spawn(executable, args, env = {}) {
    const [command, ...rest] = [...this.wrapper, executable, ...args];
    return spawn(command, rest, {
      cwd: this.home,
      env: { ...this.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
  }

  async run(executable, args, env = {}) {
    const child = this.spawn(executable, args, env);
    const [[status], stdout, stderr] = await Promise.all([
      once(child, 'exit'),
      text(child.stdout),
      text(child.stderr),
    ]);
    return { status, stdout, stderr };
  }
}

/** Its home lasts as long as the tests of a file. */
export function ordinaryUser() {
  const scratch = scratchFolder();
  const user = new User();
  test.beforeAll(() => user.moveInto(scratch('home')));
  return user;
}
