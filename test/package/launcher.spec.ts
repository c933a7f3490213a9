import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { commandsIn } from '../support/remedies';
import { withoutUserNamespaces } from './namespace';
import { run, scratchFolder } from './scratch';
import { withWindow } from './shipped';
import { installTarball } from './sources';
import { IS_ROOT, ordinaryUser } from './user';

const scratch = scratchFolder();
const user = ordinaryUser();
let launcher;

test.skip(process.platform !== 'linux', 'It sets up faults of Linux systems.');

test.beforeAll(() => {
  test.setTimeout(600_000);
  launcher = installTarball(scratch('installed'));
});

/** Follows the launcher's advice. The tests that do so are root already. */
function follow(message) {
  return run('/', 'sh', '-ec', ['sudo() { "$@"; }', ...commandsIn(message)].join('\n'));
}

test.describe('a download of Electron that fails', () => {
  const electronPackage = () => scratch('installed', 'node_modules', 'electron');

  /** Starts with no runtime and a mirror that answers as told, and returns what was said. */
  async function launchAgainst(answer) {
    const mirror = createServer(answer).listen(0, '127.0.0.1');
    await once(mirror, 'listening');
    // With nothing on the path there is no micromamba, and so no fallback.
    const command = [`PATH=${user.home}`, process.execPath, launcher];
    const { status, stderr } = await user.run('env', command, {
      ELECTRON_MIRROR: `http://127.0.0.1:${mirror.address().port}/`,
      ELECTRON_OVERRIDE_DIST_PATH: undefined,
      SPELLCLOCK_RUNTIME: undefined,
      XDG_CACHE_HOME: join(user.home, 'empty cache'),
    });
    mirror.close();
    expect(status).toBe(1);
    return stderr;
  }

  test.beforeEach(() => user.own(electronPackage()));

  test('names the status that the server gave', async () => {
    const said = await launchAgainst((_, response) => response.writeHead(403).end());
    expect(said).toContain('403 (Forbidden)');
    expect(said).toContain('ELECTRON_MIRROR');
  });

  test('names a wrong checksum', async () => {
    const said = await launchAgainst((_, response) => response.end('Sign in to this network'));
    expect(said).toContain('did not match expected checksum');
  });

  test('names a fault in the connection', async () => {
    const said = await launchAgainst(({ socket }) => socket.resetAndDestroy());
    expect(said).toMatch(/the request to http:\/\/127\.0\.0\.1:\d+ failed: .*ECONNRESET/);
  });

  test('gives the command to run when root owns the folder', async () => {
    test.skip(!IS_ROOT, 'Only root can set this up.');
    run('/', 'chown', 'root', electronPackage());
    const said = await launchAgainst((_, response) => response.writeHead(403).end());
    expect(commandsIn(said)).toEqual([
      `sudo '${process.execPath}' '${join(electronPackage(), 'install.js')}'`,
    ]);
  });
});

test.describe('with user namespaces switched off', () => {
  test.beforeEach(() => {
    test.skip(!IS_ROOT || !user.canBeSandboxed, 'It takes root, and a namespace to work in.');
  });

  const sandboxWith = (...args) => withWindow(user, launcher, args, (gm) => gm.sandbox());

  test('it runs without a sandbox when told to', () =>
    withoutUserNamespaces(user, async () => {
      expect(await sandboxWith('--no-sandbox')).toBe('none');
    }));

  test('it prints a remedy in place of the abort, and the remedy gives a sandbox', () =>
    withoutUserNamespaces(user, async () => {
      const { status, stderr } = await user.run(launcher, []);
      expect(status).toBe(1);
      expect(stderr).toContain('user.max_user_namespaces is 0');
      expect(stderr).not.toContain('FATAL');

      follow(stderr);
      expect(await sandboxWith()).toBe('setuid helper');
    }));
});
