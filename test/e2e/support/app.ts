import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron, test as base, expect } from '@playwright/test';
import { addLag } from './lag';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** The real app, driven as a GM would: by keys, clicks and typed dice. */
export class Gm {
  dataDir = mkdtempSync(join(tmpdir(), 'spellclock-'));
  complaints = [];
  lag = Number(process.env.SPELLCLOCK_LAG ?? 0);

  argumentsFor(...args) {
    const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
    return [ROOT, '--data-dir', this.dataDir, ...args, ...sandbox];
  }

  async launch(...args) {
    this.app = await _electron.launch({
      executablePath: process.env.SPELLCLOCK_ELECTRON,
      args: this.argumentsFor(...args),
    });
    this.page = await this.app.firstWindow();
    this.page.on('pageerror', (error) => this.complaints.push(error.message));
    this.page.on('console', (line) => line.type() === 'error' && this.complaints.push(line.text()));
    await this.page.getByRole('main').waitFor();
    if (this.lag > 0) await addLag(this.app, this.page, this.lag);
  }

  filesIn(folder, ending = '.spellclock') {
    return readdirSync(this.dataDir, { recursive: true })
      .filter((file) => file.startsWith(folder) && file.endsWith(ending))
      .map((file) => join(this.dataDir, file));
  }

  /** better-sqlite3 crashes Node 20, so this runs on Electron's. */
  tamperWith(path, sql) {
    const script = `require('better-sqlite3')(process.argv[1]).exec(process.argv[2]).close()`;
    execFileSync(process.env.SPELLCLOCK_ELECTRON, ['-e', script, path, sql], {
      env: { ELECTRON_RUN_AS_NODE: '1' },
    });
  }

  /** Ends the process with no chance to tidy up. */
  async kill() {
    const child = this.app.process();
    const exited = new Promise((resolve) => child.once('exit', resolve));
    child.kill('SIGKILL');
    await exited;
  }

  async quit() {
    await this.app?.close();
    rmSync(this.dataDir, { recursive: true, force: true, maxRetries: 5 });
  }

  /** With SPELLCLOCK_LOOK set to a folder, leaves a picture there for a person to check. */
  async look(name, page = this.page) {
    const folder = process.env.SPELLCLOCK_LOOK;
    if (folder)
      await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
  }

  get question() {
    return this.page.getByRole('region', { name: 'Question' });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get messages() {
    return this.page.getByRole('complementary', { name: 'Messages' });
  }

  get orb() {
    return this.page.getByRole('meter', { name: 'Orb' });
  }

  get log() {
    return this.page.getByRole('region', { name: 'Log' });
  }

  get rows() {
    return this.page.getByRole('list', { name: 'Initiative' }).locator('[data-combatant]');
  }

  row(name) {
    return this.page.locator(`[data-combatant="${name}"]`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** For setting a scene quickly. */
  async send(...commands) {
    for (const command of commands) {
      const reply = await this.page.evaluate((body) => window.spellclock.request('command', body), {
        command,
      });
      expect(reply.refusal).toBeUndefined();
    }
  }

  async paste(text) {
    await this.app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
    await this.press('ControlOrMeta+v');
  }

  /** The system's file dialogs cannot be driven, so they answer with this path. */
  async answerFileDialogs(name) {
    const path = join(this.dataDir, name);
    await this.app.evaluate(({ dialog }, chosen) => {
      dialog.showSaveDialogSync = () => chosen;
      dialog.showOpenDialogSync = () => [chosen];
    }, path);
    return path;
  }

  async newCampaign(rules = 'Edrilia', name = 'The Salt Road') {
    await this.fill({ 'Campaign name': name, Rules: rules }, this.page);
    await this.button('Create').click();
    await expect(this.page.getByRole('heading', { level: 1 })).toHaveText(name);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async select(name, modifiers = []) {
    await this.row(name).locator('[aria-pressed]').click({ modifiers });
    if (modifiers.length > 0) return;
    await expect(this.page.getByRole('region', { name: 'Sheet' }).getByRole('heading')).toHaveText(
      name,
    );
  }

  async expectUp(name) {
    await expect(this.row(name)).toHaveAttribute('aria-current', 'true');
  }

  /** Presses N until it is this combatant's turn. */
  async nextUntil(name) {
    const active = this.page.locator('[data-combatant][aria-current="true"]');
    for (let now = ''; now !== name; now = await active.getAttribute('data-combatant')) {
      const before = await active.getAttribute('data-combatant');
      await this.press('n');
      await expect(active).not.toHaveAttribute('data-combatant', before);
      // The Edrilia sample's summons would change the order.
      if (await this.button('Nothing comes').isVisible())
        await this.settling(() => this.button('Nothing comes').click());
    }
  }

  /** Opens a dialog by its key, types, and presses Enter. */
  async enter(key, text) {
    await this.press(key);
    await expect(this.dialog).toBeVisible();
    await this.page.keyboard.type(text);
    await this.press('Enter');
  }

  async do(key, text) {
    await this.enter(key, text);
    await expect(this.dialog).toBeHidden();
  }

  async fill(values, within = this.dialog) {
    for (const [label, value] of Object.entries(values)) {
      const input = within.getByLabel(label, { exact: true });
      if (typeof value === 'boolean') await input.setChecked(value);
      else if (await input.evaluate(({ tagName }) => tagName === 'SELECT'))
        await input.selectOption({ label: value });
      else await input.fill(String(value));
    }
  }

  async confirm(values = {}) {
    await this.fill(values);
    await this.dialog.locator('[type=submit]').click();
    await expect(this.dialog).toBeHidden();
  }

  async cast(spell, values) {
    await this.enter('c', spell);
    await expect(this.dialog.getByRole('heading')).toContainText(spell);
    await this.confirm(values);
  }

  async asked(title) {
    await expect(this.question.getByRole('heading')).toHaveText(title);
  }

  async settling(act) {
    const panel = await this.question.elementHandle();
    await act();
    await panel.waitForElementState('hidden');
  }

  /** Types into the question's boxes from the one that has the focus, and presses Enter. */
  async roll(title, ...faces) {
    await this.asked(title);
    await this.settling(async () => {
      for (const [index, face] of faces.entries()) {
        if (index > 0) await this.press('Tab');
        await this.page.keyboard.type(String(face));
      }
      await this.press('Enter');
    });
  }

  async choose(title, option, values = {}) {
    await this.asked(title);
    await this.fill(values, this.question);
    await this.settling(() =>
      this.question.getByRole('button', { name: option, exact: true }).click(),
    );
  }

  /** From the Edrilia sample to a duel of Sefa (caster level 7) and Vael (6), as its note says. */
  async startSampleDuel() {
    await this.launch('--sample', 'edrilia');
    await this.formLoop();
  }

  async formLoop() {
    await this.cast('Lightning bolt', { Sefa: true });
    await this.roll('Sefa can counter');
    await this.roll('Identify the spell', 15);
    await this.roll('Counter Lightning bolt');
    await this.roll('Does a feedback loop form?', 20);
    await this.roll('Reflex save against the line of force', 20);
  }

  async openPlayerWindow() {
    const opened = this.app.waitForEvent('window');
    await this.press('p');
    const page = await opened;
    page.on('pageerror', (error) => this.complaints.push(error.message));
    await page.getByRole('main').waitFor();
    return page;
  }

  /** Where a point of the map, in squares, is on the screen. */
  async onMap(x, y) {
    return this.page.getByRole('img', { name: 'Battle map' }).evaluate(
      (svg, point) => {
        const { x, y } = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
        return [x, y];
      },
      [x, y],
    );
  }

  /** Presses on the first square, goes through the others, and lets go unless told to hold on. */
  async drag(squares, { holding = false } = {}) {
    for (const [index, [x, y]] of squares.entries()) {
      await this.page.mouse.move(...(await this.onMap(x + 0.5, y + 0.5)), { steps: 3 });
      if (index === 0) await this.page.mouse.down();
    }
    if (!holding) await this.page.mouse.up();
  }

  async removeMap() {
    await this.press('m');
    await this.button('Set up the map').click();
    await this.button('Remove the map').click();
    await expect(this.dialog).toBeHidden();
  }
}

export const test = base.extend({
  // Playwright reads a fixture's needs from this pattern, so it has to stand even when empty.
  // eslint-disable-next-line no-empty-pattern
  gm: async ({}, use) => {
    const gm = new Gm();
    await use(gm);
    await gm.quit();
    expect(gm.complaints).toEqual([]);
  },
});

export { expect };
