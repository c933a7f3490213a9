import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { ROOT } from '../e2e/support/app';
import { run, scratchFolder } from './scratch';
import {
  expectOdds,
  expectRead,
  expectRehearsal,
  playDuel,
  playFromAPhone,
  showFoggedMap,
} from './shipped';
import { ordinaryUser } from './user';

const scratch = scratchFolder();
const user = ordinaryUser();
const executable = () => scratch('app', 'spellclock');

test.skip(process.platform !== 'linux', 'It builds the Linux app.');

test.beforeAll(() => {
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  run(ROOT, 'npm', 'run', 'package', '--', '--dir');
  run(ROOT, 'mv', join('dist', unpacked), scratch('app'));
});

test('its fuses are set', async () => {
  const wire = await getCurrentFuseWire(executable());
  const isOn = (name) => wire[FuseV1Options[name]] === '1'.charCodeAt(0);
  const expected = {
    RunAsNode: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    GrantFileProtocolExtraPrivileges: false,
    EnableCookieEncryption: false,
    EnableEmbeddedAsarIntegrityValidation: true,
    OnlyLoadAppFromAsar: true,
  };
  for (const [name, on] of Object.entries(expected)) {
    expect(wire).toHaveProperty([FuseV1Options[name]]);
    expect(isOn(name), name).toBe(on);
  }
});

test('moved out of the checkout, it plays a duel', () => playDuel(user, executable()));

test('it opens a map file, and paints the players’ tiles', () => showFoggedMap(user, executable()));

test('it serves a phone', () => playFromAPhone(user, executable()));

test('it gives odds with no display', () => expectOdds(user, executable()));

test('it reads a file with no display', () => expectRead(user, executable()));

test('it rehearses on worker threads with no display', () => expectRehearsal(user, executable()));
