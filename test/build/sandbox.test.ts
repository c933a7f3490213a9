import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ensureSandbox } from '../../build/setup/sandbox.js';
import { commandsIn, messageOf } from '../support/remedies';

const machine = vi.hoisted(() => ({ settings: {}, canUnshare: false }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const settingAt = (path) => /^\/proc\/sys\/(.*)/.exec(path)?.[1].replaceAll('/', '.');
  return {
    ...fs,
    existsSync: (path) => settingAt(path) in machine.settings,
    readFileSync: (path) => `${machine.settings[settingAt(path)]}\n`,
  };
});

vi.mock('../../build/setup/shell.js', async (original) => ({
  ...(await original()),
  isRoot: false,
  outputOf: () => (machine.canUnshare ? '' : null),
}));

const APPARMOR = { 'kernel.apparmor_restrict_unprivileged_userns': 1 };
const ABORTS = 'echo "[1:FATAL:setuid_sandbox_host.cc:166] The SUID sandbox helper" >&2; exit 133';

describe.runIf(process.platform === 'linux')('the check of the sandbox', () => {
  let folder;

  beforeEach(() => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), 'spellclock-')));
    Object.assign(machine, { settings: {}, canUnshare: false });
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  function electronThat(script, name = 'runtime') {
    mkdirSync(join(folder, name));
    const path = join(folder, name, 'electron');
    writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return path;
  }

  const advice = (electron, ...args) => messageOf(() => ensureSandbox(electron, args));

  /** What a shell would hand to sudo, on its command line and its input. */
  function givenToSudo(message) {
    const script = ['sudo() { echo "$*"; cat; }', ...commandsIn(message)].join('\n');
    return execFileSync('sh', ['-ec', script], { input: '', encoding: 'utf8' }).trim().split('\n');
  }

  test('under AppArmor, gives a profile for the real path and no other', () => {
    machine.settings = APPARMOR;
    symlinkSync(electronThat(ABORTS, "GM's [old] $tuff"), join(folder, 'link'));
    const message = advice(join(folder, 'link'));
    const [name] = /(?<=apparmor\.d\/)spellclock-\w+/.exec(message);
    expect(givenToSudo(message)).toEqual([
      `tee /etc/apparmor.d/${name}`,
      'abi <abi/4.0>,',
      `profile ${name} "${folder}/GM's \\[old\\] $tuff/electron" flags=(unconfined) { userns, }`,
      `apparmor_parser --replace /etc/apparmor.d/${name}`,
    ]);
    expect(advice(electronThat(ABORTS, 'another'))).not.toContain(name);
  });

  test('under AppArmor, is not misled by an unshare that has a profile of its own', () => {
    Object.assign(machine, { settings: APPARMOR, canUnshare: true });
    expect(advice(electronThat(ABORTS))).toContain('apparmor_parser');
  });

  test.each([
    ['Debian’s switch', { 'kernel.unprivileged_userns_clone': 0 }],
    ['a limit of none, with AppArmor too', { 'user.max_user_namespaces': 0, ...APPARMOR }],
    ['no setting that it knows', {}],
  ])('under %s, gives the setuid helper', (_, settings) => {
    machine.settings = settings;
    expect(givenToSudo(advice(electronThat(ABORTS)))).toEqual([
      `chown root:root ${folder}/runtime/chrome-sandbox`,
      `chmod 4755 ${folder}/runtime/chrome-sandbox`,
    ]);
  });

  test('does not give the setuid helper where a space in its path would break it', () => {
    const message = advice(electronThat(ABORTS, 'my games'));
    expect(message).toContain(`Move ${folder}/my games to a path with none`);
    expect(commandsIn(message)).toEqual([]);
  });

  test.each([
    ['starts all the same', 'exit 0'],
    ['fails for another reason', 'echo "Missing X server" >&2; exit 1'],
  ])('lets through an Electron that %s', (_, script) => {
    machine.settings = APPARMOR;
    expect(advice(electronThat(script))).toBeNull();
  });

  test('does not ask Electron where nothing is restricted', () => {
    machine.settings = { 'kernel.apparmor_restrict_unprivileged_userns': 0 };
    machine.canUnshare = true;
    expect(advice(electronThat(ABORTS))).toBeNull();
  });

  test('leaves the choice of --no-sandbox to the user', () => {
    machine.settings = APPARMOR;
    expect(advice(electronThat(ABORTS), '--no-sandbox')).toBeNull();
  });
});
