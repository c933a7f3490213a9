import { gunzipSync } from 'node:zlib';
import { Caller, fetchFrom } from '../support/caller';
import { expect, joinLink, LOOPBACK, test } from '../support/phone';

const PICTURE =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
const endTurn = { type: 'nextTurn' };

async function started(gm) {
  await gm.launch('--sample', 'adventum', LOOPBACK);
  return joinLink(gm.page);
}

test('the page is under 150 KB compressed, under a strict policy, and all that is served', async ({
  gm,
}) => {
  const link = await started(gm);
  const gzip = { headers: { 'Accept-Encoding': 'gzip' } };
  const page = await fetchFrom(link, '/');
  expect(page.headers['content-security-policy']).toMatch(
    /^default-src 'none'; script-src 'self'; style-src 'self';/,
  );
  const paths = [...page.body.toString().matchAll(/"\.\.(\/assets\/[^"]+\.(?:js|css))"/g)].map(
    ([, path]) => path,
  );
  const files = await Promise.all(paths.map((path) => fetchFrom(link, path, gzip)));
  expect(files.map(({ status }) => status)).toEqual(paths.map(() => 200));
  const bytes = files.reduce((sum, { body }) => sum + body.length, page.body.length);
  console.log(`The phone's page is ${Math.round(bytes / 1000)} KB as it is sent.`);
  expect(bytes).toBeLessThan(150_000);
  const code = files
    .map(({ headers, body }) => (headers['content-encoding'] ? gunzipSync(body) : body))
    .join('');
  expect(code).toContain('Who do you play?');
  expect(code).not.toMatch(/\bimport\(/);

  for (const path of ['/gm/index.html', '/../main/main.js', '/assets/', '/seats.json'])
    expect((await fetchFrom(link, path)).status, path).toBe(404);
  expect((await fetchFrom(link, '/', { method: 'POST' })).status).toBe(404);
  for (const headers of [{ Host: 'elsewhere.invalid' }, { Origin: 'http://elsewhere.invalid' }]) {
    expect((await fetchFrom(link, '/', { headers })).status).toBe(403);
    await expect(Caller.open(link, headers)).rejects.toThrow('403');
  }
});

test('with no link, or no seat, a caller gets nothing of the campaign and changes nothing', async ({
  gm,
}) => {
  const link = await started(gm);
  const stranger = await Caller.open(link);
  await stranger.hello({ link: 'A'.repeat(22) });
  await stranger.closed;
  expect(stranger.messages).toEqual([{ type: 'stage', stage: { is: 'refused' } }]);

  const unseated = await Caller.open(link);
  await unseated.hello({ token: 'A'.repeat(22) });
  const [juniper] = unseated.stage.party;
  unseated.send({ type: 'ask', characterId: juniper.id, playerName: '' });
  expect((await unseated.command(endTurn)).refusal.message).toContain('You have no seat');
  expect(unseated.view).toBeUndefined();
  await gm.expectUp('Juniper');

  const addImage = (text) =>
    gm.page.evaluate(async (encoded) => {
      const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
      return (await window.spellclock.request('addImage', { bytes })).value;
    }, text);
  const shown = await addImage(PICTURE);
  await gm.send(
    { type: 'setMap', values: {} },
    { type: 'placeEveryone' },
    { type: 'setPortrait', ids: [juniper.id], imageId: shown },
  );
  const statusWith = async (token) =>
    (await fetchFrom(link, `/image/${shown}`, { headers: { Cookie: `spellclock-seat=${token}` } }))
      .status;
  const { token } = unseated.stage;
  expect([await statusWith(''), await statusWith(token)]).toEqual([404, 404]);
  await gm.button('Let in').click();
  await expect.poll(() => statusWith(token)).toBe(200);
  await gm.send({ type: 'setHidden', ids: [juniper.id], hidden: true });
  expect(await statusWith(token)).toBe(404);
});

test('malformed, oversized and too frequent messages end their connection, and the GM plays on', async ({
  gm,
}) => {
  const link = await started(gm);
  const seat = await Caller.seated(gm.page, link, 'Juniper');
  const { token } = seat.stage;
  const faults = [
    ({ socket }) => socket.send('{"type":'),
    ({ socket }) => socket.send(Buffer.from([1, 2, 3])),
    ({ socket }) =>
      socket.send(
        `{"type":"form","call":1,"id":"","offerId":"","values":{"a":${'['.repeat(9000)}${']'.repeat(9000)}}}`,
      ),
    (caller) => caller.send({ type: 'undo' }),
    (caller) =>
      caller.send({
        type: 'command',
        call: 1,
        revision: caller.revision,
        command: { ...endTurn, more: 'x'.repeat(40_000) },
      }),
    (caller) =>
      Array.from({ length: 2000 }, (_, call) =>
        caller.send({ type: 'command', call, revision: '', command: endTurn }),
      ),
  ];
  for (const fault of faults) {
    const caller = await Caller.open(link);
    await caller.hello({ token });
    fault(caller);
    await caller.closed;
  }
  const crowd = await Promise.allSettled(Array.from({ length: 20 }, () => Caller.open(link)));
  // One address may have 16, and the seat is one of them.
  expect(crowd.filter(({ value }) => value)).toHaveLength(15);
  await gm.expectUp('Juniper');

  expect((await seat.command({ type: 'endFight' })).refusal.message).toBe(
    'Only the GM can do that.',
  );
  const { revision } = seat;
  expect((await seat.command(endTurn, revision)).ok).toBe(true);
  await gm.expectUp('The Kilnwife');
  await gm.press('ControlOrMeta+z');
  await gm.expectUp('Juniper');
  expect((await seat.command(endTurn, revision)).refusal.message).toContain('too late');

  // Only what changed is sent, and a step that the players cannot see sends nothing.
  await gm.press('n');
  await expect.poll(() => seat.view.up).toBeNull();
  const before = seat.messages.length;
  await gm.send({ type: 'renameCampaign', name: 'A secret' }, { type: 'nextTurn' });
  await expect.poll(() => seat.messages.length).toBe(before + 1);
  expect(Object.keys(seat.messages.at(-1).delta)).toEqual(['table']);
  expect(Object.keys(seat.messages.at(-1).delta.table)).toEqual(['rows']);
});
