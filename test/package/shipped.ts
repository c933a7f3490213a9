import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { Gm } from '../e2e/app';
import { debuggingAddress } from '../support/debugging';

/** As in a user's shell: without what `npm test` and Playwright hand down. */
const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD|FORCE_COLOR)/.test(name),
  ),
);

/** Chromium refuses to start its sandbox as root. */
const SANDBOX = process.getuid?.() === 0 ? { ELECTRON_DISABLE_SANDBOX: '1' } : {};

/** A folder outside the checkout that lasts as long as the tests of a file. */
export function scratchFolder() {
  let folder;
  test.afterAll(() => folder && rmSync(folder, { recursive: true, force: true }));
  return (...path) => join((folder ??= mkdtempSync(join(tmpdir(), 'spellclock-'))), ...path);
}

/** Runs a command with no display, and returns what it printed. */
export function run(cwd, command, ...args) {
  const env = { ...USER_ENV, ...SANDBOX, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** Playwright's own launcher needs Node's inspector, which a fuse turns off. */
class ShippedGm extends Gm {
  async start(executable, ...args) {
    const flags = ['--data-dir', this.dataDir, '--remote-debugging-port=0'];
    const child = spawn(executable, [...args, ...flags], {
      cwd: this.dataDir,
      env: { ...USER_ENV, ...SANDBOX },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const exited = once(child, 'exit');
    this.app = { close: () => (child.kill(), exited) };

    const [context] = (await chromium.connectOverCDP(await debuggingAddress(child))).contexts();
    this.page = context.pages()[0] ?? (await context.waitForEvent('page'));
    this.page.on('pageerror', (error) => this.complaints.push(error.message));
    this.page.on('console', (line) => line.type() === 'error' && this.complaints.push(line.text()));
    await this.page.getByRole('main').waitFor();
  }
}

/** Plays the Edrilia sample from the first spell until the orb bursts. */
export async function playDuel(executable) {
  const gm = new ShippedGm();
  try {
    await gm.start(executable, '--sample', 'edrilia');
    await gm.formLoop();
    await expect(gm.orb).toHaveAttribute('aria-valuenow', '3');
    await gm.do('Control+k', 'dmg vael 66');
    await gm.choose('Who is within 15 ft of Vael?', 'Confirm', {
      Sefa: true,
      Brannoch: true,
      'Skeleton 2': false,
      'The Sexton': false,
    });
    await gm.roll('Reflex saves against the burst', 9, 9);
    await gm.roll('Damage from the burst', 25);
    await expect(gm.orb).toContainText('The orb explodes');
    expect(gm.complaints).toEqual([]);
  } finally {
    await gm.quit();
  }
}

export function expectOdds(executable, folder) {
  const report = run(folder, executable, 'odds', 'edrilia.duel', 'a=5', 'b=5', '--json');
  expect(JSON.parse(report).outcomes['a-wins']).toBeCloseTo(0.5);
}

export function expectRead(executable, folder) {
  const backup = { 'Creatures.toad': { Name: 'Bog toad', HP: { Value: 12 } } };
  writeFileSync(join(folder, 'backup.json'), JSON.stringify(backup));
  const report = run(folder, executable, 'read', 'backup.json', '--json');
  expect(JSON.parse(report).creatures).toMatchObject([{ name: 'Bog toad', hp: 12 }]);
}
