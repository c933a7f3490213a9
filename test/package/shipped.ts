import { once } from 'node:events';
import { copyFileSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { Gm } from '../e2e/support/app';
import { joinLink, launchBrowser, LOOPBACK, Phone } from '../e2e/support/phone';
import { debuggingAddress } from '../support/debugging';
import { cryptFile } from '../support/map-files';

const NO_DISPLAY = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined };

/** Playwright's own launcher needs Node's inspector, which a fuse turns off. */
class ShippedGm extends Gm {
  async start(user, executable, args) {
    const flags = ['--data-dir', user.own(this.dataDir), '--remote-debugging-port=0'];
    const child = user.spawn(executable, [...args, ...flags]);
    const exited = once(child, 'exit');
    this.app = { close: () => (child.kill(), exited) };

    this.browser = await chromium.connectOverCDP(await debuggingAddress(child));
    const [context] = this.browser.contexts();
    this.page = context.pages()[0] ?? (await context.waitForEvent('page'));
    this.page.on('pageerror', (error) => this.complaints.push(error.message));
    this.page.on('console', (line) => line.type() === 'error' && this.complaints.push(line.text()));
    await this.page.getByRole('main').waitFor();
  }

  /** What confines the window's process, by the kernel's account. */
  async sandbox() {
    const session = await this.browser.newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const pidOf = (kind) => processInfo.find(({ type }) => type === kind).id;
    const isApart = (namespace) =>
      readlinkSync(`/proc/${pidOf('renderer')}/ns/${namespace}`) !==
      readlinkSync(`/proc/${pidOf('browser')}/ns/${namespace}`);
    const status = readFileSync(`/proc/${pidOf('renderer')}/status`, 'utf8');
    expect(status).not.toMatch(/^Uid:\s+0\s/m);
    if (!/^Seccomp:\s+2$/m.test(status) || !isApart('pid')) return 'none';
    return isApart('user') ? 'user namespaces' : 'setuid helper';
  }
}

/** Opens the Edrilia sample for as long as `use` takes, and returns what that does. */
export async function withWindow(user, executable, args, use) {
  const gm = new ShippedGm();
  try {
    await gm.start(user, executable, ['--sample', 'edrilia', ...args]);
    return await use(gm);
  } finally {
    await gm.quit();
  }
}

async function expectSandbox(gm, user) {
  const sandbox = await gm.sandbox();
  console.log(`Sandbox in "${test.info().title}": ${sandbox}`);
  expect(sandbox !== 'none').toBe(user.canBeSandboxed);
}

/** Plays the Edrilia sample from the first spell until the orb bursts. */
export function playDuel(user, executable) {
  const args = user.canBeSandboxed ? [] : ['--no-sandbox'];
  return withWindow(user, executable, args, async (gm) => {
    if (process.platform === 'linux') await expectSandbox(gm, user);
    await gm.formLoop();
    await expect(gm.orb).toHaveAttribute('aria-valuenow', '3');
    await gm.do('ControlOrMeta+k', 'dmg vael 66');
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
  });
}

/** The threads and the codecs that this takes are loaded in no other way. */
export function showFoggedMap(user, executable) {
  const args = user.canBeSandboxed ? [] : ['--no-sandbox'];
  return withWindow(user, executable, args, async (gm) => {
    await gm.press('ControlOrMeta+i');
    const file = { name: 'crypt.uvtt', mimeType: 'application/json', buffer: cryptFile() };
    await gm.dialog.locator('input[type=file]').setInputFiles(file);
    await expect(gm.messages).toContainText('Opened crypt.uvtt');
    await gm.send({ type: 'placeEveryone' });
    const opened = gm.page.context().waitForEvent('page');
    await gm.press('p');
    const tile = (await opened).locator('image[href*="tile-"]').first();
    await tile.evaluate(({ href }) => Object.assign(new Image(), { src: href.baseVal }).decode());
  });
}

/** The server has a thread of its own, and reads the page out of the installed files. */
export function playFromAPhone(user, executable) {
  const args = [LOOPBACK, ...(user.canBeSandboxed ? [] : ['--no-sandbox'])];
  return withWindow(user, executable, args, async (gm) => {
    const browser = await launchBrowser();
    try {
      const phone = await Phone.open(browser);
      await phone.join(gm.page, await joinLink(gm.page), 'Sefa');
      await gm.cast('Lightning bolt', { Sefa: true });
      await phone.choose('Vael is casting. Counter it?', 'Identify the spell');
      await phone.roll('Identify the spell', 15);
      await gm.asked('Counter Lightning bolt');
      expect([...phone.complaints, ...gm.complaints]).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}

async function reportOf(user, executable, ...args) {
  const sandbox = user.canBeSandboxed ? {} : { ELECTRON_DISABLE_SANDBOX: '1' };
  const { status, stdout, stderr } = await user.run(executable, [...args, '--json'], {
    ...NO_DISPLAY,
    ...sandbox,
  });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

export async function expectOdds(user, executable) {
  const report = await reportOf(user, executable, 'odds', 'edrilia.duel', 'a=5', 'b=5');
  expect(report.outcomes['a-wins']).toBeCloseTo(0.5);
}

export async function expectRehearsal(user, executable) {
  writeFileSync(join(user.home, 'giant.csv'), 'name,hp,ac,melee\nGiant,200,30,club +30 (4d6+20)\n');
  writeFileSync(join(user.home, 'rat.csv'), 'name,hp,ac,melee\nRat,2,10,bite +0 (1d2)\n');
  const sides = ['--party', 'giant.csv', '--foes', 'rat.csv'];
  const report = await reportOf(user, executable, 'rehearse', ...sides, '--runs', '60');
  expect(report).toMatchObject({ runs: 60, partyWins: 60 });
}

export async function expectRead(user, executable) {
  const backup = { 'Creatures.toad': { Name: 'Bog toad', HP: { Value: 12 } } };
  writeFileSync(join(user.home, 'backup.json'), JSON.stringify(backup));
  const report = await reportOf(user, executable, 'read', 'backup.json');
  expect(report.creatures).toMatchObject([{ name: 'Bog toad', hp: 12 }]);

  copyFileSync('test/fixtures/imports/workbooks/marsh.xlsx', join(user.home, 'marsh.xlsx'));
  const workbook = await reportOf(user, executable, 'read', 'marsh.xlsx');
  expect(workbook.spells).toMatchObject([{ name: 'Ember Lance', level: 2 }]);

  writeFileSync(join(user.home, 'crypt.uvtt'), cryptFile());
  const { map } = await reportOf(user, executable, 'read', 'crypt.uvtt');
  expect(map).toMatchObject({ width: 18, height: 8 });
}
