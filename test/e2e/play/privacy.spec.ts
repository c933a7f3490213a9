import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, test } from '../support/app';

/** Inside the main process, the network service can end before it has finished its log. */
function loggingTo(netLog) {
  return [`--log-net-log=${netLog}`, '--disable-features=NetworkServiceInProcess2'];
}

function trafficIn(netLog) {
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const traffic = Object.entries(constants.logEventTypes).filter(([name]) =>
    /^(REQUEST_ALIVE|HOST_RESOLVER_MANAGER_REQUEST|TCP_CONNECT|UDP_CONNECT)$/.test(name),
  );
  expect(traffic).toHaveLength(4);
  return events.filter(({ type }) => traffic.some(([, id]) => id === type));
}

test('a whole fight makes no network request', async ({ gm }) => {
  const netLog = join(gm.dataDir, 'net-log.json');
  await gm.launch('--sample', 'edrilia', ...loggingTo(netLog));
  await gm.openPlayerWindow();
  await gm.formLoop();
  await gm.do('ControlOrMeta+k', 'remove vael');
  await gm.paste(readFileSync('test/fixtures/imports/caster.txt', 'utf8'));
  await gm.confirm();
  await gm.do('ControlOrMeta+k', 'end the fight');
  await gm.app.close();

  expect(trafficIn(netLog)).toEqual([]);
});

test('the app’s session may not reach a server, and the net log shows one that does', async ({
  gm,
}) => {
  const asked = [];
  const server = createServer(({ url }, response) => response.end(String(asked.push(url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const netLog = join(gm.dataDir, 'net-log.json');
  await gm.launch(...loggingTo(netLog));
  await gm.app.evaluate(
    ({ session }, origin) =>
      Promise.allSettled([
        session.defaultSession.fetch(`${origin}/app`),
        session.fromPartition('control').fetch(`${origin}/control`),
      ]),
    `http://127.0.0.1:${server.address().port}`,
  );
  await gm.app.close();
  server.close();
  expect(asked).toEqual(['/control']);
  expect(trafficIn(netLog)).not.toEqual([]);
});

const NAMES = [
  '<img src=x onerror=alert(1)>',
  "Robert'); DROP TABLE log;--",
  '🧙‍♀️ Zoë',
  'الساحر الأسود',
];

test('HTML, SQL, emoji and right-to-left names stay text in both windows and after a restart', async ({
  gm,
}) => {
  await gm.launch();
  await gm.newCampaign('Edrilia', NAMES[0]);
  const players = await gm.openPlayerWindow();
  await gm.send(
    ...NAMES.map((name) => ({
      type: 'addCombatants',
      values: { name, notes: name, statBlock: name },
      spells: [{ name }],
    })),
    { type: 'setMap', values: {} },
    { type: 'placeEveryone' },
    { type: 'showEncounter', shown: true },
  );
  await gm.press('ArrowDown', 'ArrowDown', 'ArrowDown');
  await gm.do('d', '3');
  await gm.look('awkward-names');
  for (const name of NAMES) await expect(players.getByRole('main')).toContainText(name);
  await expect(players.locator('img')).toHaveCount(0);
  await gm.app.close();

  await gm.launch();
  await gm.press('m');
  for (const name of NAMES) {
    await gm.select(name);
    await expect(gm.log).toContainText(`${name} joins`);
  }
  await gm.do('ControlOrMeta+k', 'copy to the library');
  await expect(gm.page.getByRole('article').getByRole('heading').first()).toHaveText(NAMES[3]);
  await expect(gm.page.locator('img')).toHaveCount(0);
});
