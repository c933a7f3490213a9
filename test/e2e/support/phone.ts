import { chromium } from '@playwright/test';
import { test as withGm, expect } from './app';

/** Any free port. Tests never bind or call anything but loopback. */
export const LOOPBACK = '--phones=127.0.0.1:0';

const OFFLINE = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-proxy-server',
];

export function launchBrowser() {
  return chromium.launch({ executablePath: process.env.SPELLCLOCK_BROWSER, args: OFFLINE });
}

/** Loopback counts as a secure context, and a table's network does not. */
function withoutSecureContext() {
  for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name);
  for (const name of ['clipboard', 'wakeLock', 'serviceWorker', 'locks', 'storage'])
    Reflect.deleteProperty(Navigator.prototype, name);
  Object.defineProperty(window, 'isSecureContext', { value: false });
}

/** A player's phone: a browser of its own, 360 px wide, driven by taps. */
export class Phone {
  complaints = [];
  requested = [];

  static async open(browser, options = {}) {
    const phone = new Phone();
    const screen = { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true };
    phone.context = await browser.newContext({ ...screen, colorScheme: 'dark', ...options });
    await phone.context.addInitScript(withoutSecureContext);
    phone.page = await phone.context.newPage();
    phone.page.on('pageerror', (error) => phone.complaints.push(error.message));
    phone.page.on('request', (request) => phone.requested.push(request.url()));
    phone.page.on('console', (line) => {
      if (line.type() === 'error' && !line.text().startsWith('WebSocket'))
        phone.complaints.push(line.text());
    });
    return phone;
  }

  get question() {
    return this.page.getByRole('region', { name: 'Question' });
  }

  get headline() {
    return this.page.getByRole('heading', { level: 1 });
  }

  get header() {
    return this.page.getByRole('banner');
  }

  get notice() {
    return this.page.getByRole('status', { name: 'Notice' });
  }

  get connection() {
    return this.page.getByRole('status', { name: 'Connection' });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get orb() {
    return this.page.getByRole('meter', { name: 'Orb' });
  }

  row(name) {
    return this.page
      .getByRole('list', { name: 'Initiative' })
      .locator(`[data-combatant="${name}"]`);
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: true });
  }

  async tap(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Asks for a character, and has the GM press Let in. */
  async join(gmPage, link, name) {
    await this.page.goto(link);
    await this.tap(name);
    await gmPage.getByRole('button', { name: 'Let in' }).click();
    await expect(this.header).toContainText(name);
  }

  /** Opens an offer from its group, ticks or picks, and confirms. */
  async act(group, offer, values = {}) {
    await this.tap(group, offer);
    await this.confirm(offer, values);
  }

  async confirm(offer, values = {}) {
    const drawer = this.page.getByRole('dialog', { name: offer });
    for (const [label, value] of Object.entries(values)) {
      const input = drawer.getByLabel(label, { exact: true });
      if (typeof value === 'boolean') await input.setChecked(value);
      else if (typeof value === 'number') await input.fill(String(value));
      else await input.selectOption({ label: value });
    }
    await drawer.getByRole('button').last().click();
    await expect(drawer).toBeHidden();
  }

  async answering(title, answer) {
    await expect(this.question.getByRole('heading')).toHaveText(title);
    const panel = await this.question.elementHandle();
    await answer();
    await panel.waitForElementState('hidden');
  }

  /** Types real dice. With none, they are rolled. */
  roll(title, ...faces) {
    return this.answering(title, async () => {
      for (const [index, face] of faces.entries())
        await this.question.getByRole('textbox').nth(index).fill(String(face));
      await this.button('Roll', this.question).click();
    });
  }

  choose(title, option) {
    return this.answering(title, () => this.button(option, this.question).click());
  }
}

/** Reads the link off the GM's panel, and closes that again. */
export async function joinLink(gmPage) {
  await gmPage.getByRole('button', { name: 'Phones' }).click();
  const link = await gmPage.getByRole('link', { name: 'Join link' }).getAttribute('href');
  await gmPage.keyboard.press('Escape');
  return link;
}

export const test = withGm.extend({
  phoneBrowser: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const browser = process.env.SPELLCLOCK_BROWSER ? await launchBrowser() : null;
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],

  /** `newPhone()` gives a phone, and `newPhone(NAME)` one that is seated. */
  newPhone: async ({ phoneBrowser, gm }, use, info) => {
    info.skip(!phoneBrowser, 'there is no Chromium on PATH or in SPELLCLOCK_BROWSER');
    const phones = [];
    await use(async (name, options) => {
      const phone = await Phone.open(phoneBrowser, options);
      phones.push(phone);
      if (name) await phone.join(gm.page, await joinLink(gm.page), name);
      return phone;
    });
    for (const phone of phones) await phone.context.close();
    expect(phones.flatMap(({ complaints }) => complaints)).toEqual([]);
  },
});

export { expect };
