import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, joinLink, LOOPBACK, test } from '../support/phone';

const listening = (port = 0) =>
  new Promise((resolve, reject) => {
    const server = createServer().once('error', reject);
    server.listen(port, '127.0.0.1', () => resolve(server));
  });

async function start(gm, port) {
  await gm.press('j');
  await gm.fill({ 'Network address': 'This computer only', ...(port && { Port: port }) });
  await gm.button('Start').click();
}

test('a seat is asked for, let in, outlives a reload and a restart, and is taken away', async ({
  gm,
  newPhone,
}) => {
  await gm.launch('--sample', 'adventum');
  const other = await listening();
  const { port } = other.address();
  await start(gm, port);
  await expect(gm.dialog).toContainText(
    `Another program is using port ${port}. Choose another port`,
  );
  await gm.look('phones-panel-off');
  await new Promise((resolve) => other.close(resolve));
  await gm.button('Start').click();
  const link = await gm.page.getByRole('link', { name: 'Join link' }).getAttribute('href');
  expect(link).toMatch(new RegExp(`^http://127.0.0.1:${port}/#[\\w-]{22}$`));

  const phone = await newPhone();
  await phone.page.goto(link);
  await expect(phone.page.getByRole('list', { name: 'Party' }).getByRole('button')).toHaveText([
    'Juniper',
    'Old Marrow',
    'Dunstan',
    'Fitch',
  ]);
  await phone.page.getByRole('textbox').fill('<b>Ana</b>');
  await gm.look('phone-lobby', phone.page);
  await phone.tap('Juniper');
  await expect(gm.dialog).toContainText('<b>Ana</b> at 127.0.0.1 asks for Juniper.');
  await gm.page.getByText('If a phone cannot connect').click();
  await gm.look('phones-panel');
  await gm.button('Let in').click();
  await expect(phone.headline).toHaveText('Your turn');
  await expect(phone.row('Juniper')).toHaveAttribute('aria-current', 'true');

  await phone.page.reload();
  await expect(phone.headline).toHaveText('Your turn');
  const token = await phone.page.evaluate(
    (key) => localStorage.getItem(key),
    `seat ${link.split('#')[1]}`,
  );
  expect(phone.requested.filter((url) => !url.startsWith(`http://127.0.0.1:${port}/`))).toEqual([]);

  await gm.app.close();
  await expect(phone.connection).toHaveText('Not connected');
  await expect(phone.button('End turn')).toBeDisabled();
  await expect(phone.notice).toContainText('Check that you are on the table’s Wi-Fi');
  expect(readFileSync(gm.filesIn('campaigns')[0]).includes(token)).toBe(false);
  expect(readFileSync(join(gm.dataDir, 'seats.json'), 'utf8')).toContain(token);

  await gm.launch();
  // Nothing listens until Start, so the port is free.
  (await listening(port)).close();
  await start(gm);
  await expect(phone.connection).toHaveText('Connected');
  await phone.tap('End turn');
  await expect(phone.headline).toHaveText('The Kilnwife’s turn');

  await gm.button('Take Juniper’s seat away').click();
  await expect(phone.notice).toContainText('the GM has taken it back');
  await phone.tap('Fitch');
  await gm.button('Let in').click();
  await expect(phone.header).toContainText('Fitch');
  await gm.button('New link, and end all seats').click();
  await expect(phone.headline).toHaveText('This link does not lead to the table');
  await expect(gm.dialog).toContainText('Nobody yet.');

  const opened = gm.app.waitForEvent('window');
  await gm.button('Show it on the player window').click();
  await expect((await opened).getByRole('img', { name: 'QR code of the join link' })).toBeVisible();
  await gm.look('phones-player-window', await opened);
  await gm.button('Stop').click();
  await expect(gm.button('Start')).toBeVisible();
  (await listening(port)).close();
});

test('the phone follows an undo, the GM’s answer, a lost connection and a pause, and a late tap does nothing', async ({
  gm,
  newPhone,
}) => {
  await gm.launch('--sample', 'adventum', LOOPBACK);
  const phone = await newPhone();
  let held = null;
  let socket;
  await phone.page.routeWebSocket(/socket/, (own) => {
    const server = (socket = own).connectToServer();
    own.onMessage((text) => (held ? held.push(() => server.send(text)) : server.send(text)));
  });
  await phone.join(gm.page, await joinLink(gm.page), 'Juniper');
  await phone.act('Spells', 'Kettle Thunder', { 'Clay Sentry 1': true });

  // The tap is on its way while the GM takes the spell back and casts another, whose question has the same id.
  await phone.question.getByRole('textbox').fill('20');
  held = [];
  await phone.tap('Roll');
  await expect.poll(() => held.length).toBe(1);
  await gm.press('Escape', 'ControlOrMeta+z');
  await expect(phone.question).toBeHidden();
  await gm.cast('Kettle Thunder', { Dunstan: true });
  await expect(phone.question).toContainText('Dunstan');
  held.pop()();
  held = null;
  await expect(phone.notice).toContainText('That came too late');
  await gm.asked('Casting roll');

  await gm.roll('Casting roll', 20);
  await expect(phone.question).toContainText('Damage from Kettle Thunder');
  await socket.close();
  await gm.roll('Damage from Kettle Thunder', 7);
  await expect(phone.question).toBeHidden();
  await expect(phone.connection).toHaveText('Connected');

  await gm.press('f');
  await expect(phone.headline).toHaveText('The GM has paused the table');
  await gm.press('f');
  await gm.press('j');
  await gm.fill({ 'The players may': 'Watch' });
  await expect(phone.header).toContainText('Tell the GM what you do');
  await expect(phone.button('End turn')).toBeHidden();
});

test('a phone plays on while the GM has a file dialog open', async ({ gm, newPhone }) => {
  await gm.launch('--sample', 'adventum', LOOPBACK);
  const phone = await newPhone('Juniper');
  const signal = join(gm.dataDir, 'chosen');
  // As the real one does, this holds the main thread until it is closed.
  await gm.app.evaluate(({ dialog }, path) => {
    const { existsSync, writeFileSync } = process.getBuiltinModule('node:fs');
    dialog.showOpenDialogSync = () => {
      writeFileSync(`${path}.open`, '');
      while (!existsSync(path)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    };
  }, signal);
  await gm.page.evaluate(
    () => void setTimeout(() => window.spellclock.request('chooseFile', {}), 50),
  );
  await expect.poll(() => existsSync(`${signal}.open`)).toBe(true);
  try {
    await phone.tap('End turn');
    await expect(phone.headline).toHaveText('The Kilnwife’s turn');
  } finally {
    writeFileSync(signal, '');
  }
  await gm.expectUp('The Kilnwife');
});

test('a turn that a player ends does not change whom the GM’s open dialog is about', async ({
  gm,
  newPhone,
}) => {
  await gm.launch('--sample', 'adventum', LOOPBACK);
  const phone = await newPhone('Juniper');
  await gm.press('e');
  await expect(gm.dialog).toBeVisible();
  await phone.tap('End turn');
  await gm.expectUp('The Kilnwife');
  await gm.page.keyboard.type('Soot');
  await gm.press('Enter');
  await expect(gm.row('Juniper')).toContainText('Soot');
});

for (const colorScheme of ['dark', 'light']) {
  test(`the ${colorScheme} page is accessible, fits 360 px, and keeps names as text`, async ({
    gm,
    newPhone,
  }) => {
    await gm.launch('--sample', 'edrilia', LOOPBACK);
    const name = '<img src=x onerror=alert(1)> of the Very Long and Winding Name';
    await gm.send({ type: 'addCombatants', values: { name, side: 'party' } });
    await gm.roll('Initiative', 1);
    const phone = await newPhone(null, { colorScheme, reducedMotion: 'reduce' });
    const inspect = async () => {
      const { violations } = await new AxeBuilder({ page: phone.page })
        .withTags(['wcag2a', 'wcag2aa', 'wcag22aa'])
        .analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} ${html}`)),
      ).toEqual([]);
      expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    };
    const link = await joinLink(gm.page);
    await phone.page.goto(link);
    await expect(phone.button(name)).toBeVisible();
    await inspect();
    await phone.join(gm.page, link, 'Sefa');
    await expect(phone.row(name)).toContainText(name);
    await phone.tap('Sheet');
    await inspect();
    await phone.tap('Table');
    await gm.cast('Lightning bolt', { Sefa: true });
    await expect(phone.question).toBeVisible();
    await expect(phone.page.locator('body')).not.toContainText('Lightning bolt');
    await inspect();
    await phone.choose('Vael is casting. Counter it?', 'Identify the spell');
    await phone.roll('Identify the spell', 15);
    await phone.choose('Counter Lightning bolt', 'Lightning bolt');
    await phone.roll('Does a feedback loop form?', 20);
    await expect(phone.orb).toBeVisible();
    await inspect();
    await gm.look(`phone-duel-foe-${colorScheme}`, phone.page);
  });
}
