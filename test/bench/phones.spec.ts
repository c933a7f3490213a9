import { loadavg } from 'node:os';
import { Caller } from '../e2e/support/caller';
import { expect, joinLink, LOOPBACK, test } from '../e2e/support/phone';
import { median, quantile, report } from './figures';
import { nextTurn, undoTurn } from './latency';
import { sampleWith } from './scenes';

const GOBLINS = process.env.SPELLCLOCK_GOBLINS?.split(',').map(Number) ?? [10, 100];
const LAPS = Number(process.env.SPELLCLOCK_LAPS ?? 5);
/** The turns of the sample, of the party's four more casters, and of two goblins. */
const TURNS = 13;
const FRAME = 1000 / 60;

/** From now on, notes by the machine's clock when each new turn has been painted. */
function notePaints(page) {
  return page.evaluate(() => {
    const up = () => document.querySelector('[data-combatant][aria-current]')?.dataset.combatant;
    let last = up();
    window.paints = [];
    new MutationObserver(() => {
      if (up() === last) return;
      const name = (last = up());
      const note = () => window.paints.push({ name, at: Date.now() });
      requestAnimationFrame(() => scheduler.postTask(note, { priority: 'user-blocking' }));
    }).observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['aria-current'],
    });
  });
}

async function lap({ page }, times) {
  for (let turn = 0; turn < TURNS; turn += 1) times.push(await nextTurn(page));
  for (let turn = 0; turn < TURNS; turn += 1) times.push(await undoTurn(page));
}

/** The party is doubled with copies of its wizard, whose sheet and offers cost the most. */
async function partyOfEight(gm, link) {
  const scout = await Caller.open(link);
  await scout.hello();
  const { id: from } = scout.stage.party.find(({ name }) => name === 'Sefa');
  await gm.send(
    { type: 'addCombatants', from, values: { count: 4, side: 'party' } },
    { type: 'placeEveryone' },
  );
  await expect.poll(() => scout.stage.party.length).toBe(8);
  scout.socket.close();
  return scout.stage.party.map(({ name }) => name);
}

// Real phones draw on their own processors. So the GM's step is timed against eight sockets that
// read all that they are sent, and only the painting is timed with a browser in place of one.
test('the GM’s step with eight phones, and how soon a phone shows it', async ({ gm, newPhone }) => {
  test.setTimeout(900_000);
  await gm.launch(LOOPBACK);
  const rows = [];
  for (const goblins of GOBLINS) {
    await sampleWith(gm, goblins);
    const link = await joinLink(gm.page);
    const names = await partyOfEight(gm, link);
    const tokens = [];
    for (const name of names) {
      const caller = await Caller.seated(gm.page, link, name);
      tokens.push(caller.stage.token);
      caller.socket.close();
    }
    const connect = (some) =>
      Promise.all(
        some.map(async (token) => {
          const caller = await Caller.open(link);
          await caller.hello({ token });
          await expect.poll(() => caller.view).toBeDefined();
          return Object.assign(caller, { bytes: 0 });
        }),
      );

    const [none, eight, bytes] = [[], [], []];
    // They take turns, so that both meet the same load. The first lap of each warms the code up.
    for (let count = 0; count <= LAPS; count += 1) {
      await lap(gm, count > 0 ? none : []);
      const callers = await connect(tokens);
      await lap(gm, count > 0 ? eight : []);
      bytes.push(...callers.map((caller) => caller.bytes / (2 * TURNS)));
      for (const { socket } of callers) socket.close();
    }

    const phone = await newPhone(names[0]);
    const callers = await connect(tokens.slice(1));
    await lap(gm, []);
    await Promise.all([notePaints(gm.page), notePaints(phone.page)]);
    for (let count = 0; count < LAPS; count += 1) await lap(gm, []);
    const [atGm, atPhone] = await Promise.all(
      [gm.page, phone.page].map((page) => page.evaluate(() => window.paints)),
    );
    const behind = atPhone.map(({ name, at }) => {
      const gaps = atGm.filter((paint) => paint.name === name).map((paint) => at - paint.at);
      return gaps.reduce((least, gap) => (Math.abs(gap) < Math.abs(least) ? gap : least)) / FRAME;
    });
    await phone.page.goto('about:blank');
    for (const { socket } of callers) socket.close();
    rows.push({
      goblins,
      'none, ms': median(none),
      'eight, ms': median(eight),
      ratio: median(eight) / median(none),
      'bytes a step': median(bytes),
      'frames behind': median(behind),
      'frames, p95': quantile(behind, 0.95),
      load: loadavg()[0],
    });
  }
  report('Next turn and undo, from key to painted frame, with phones', rows);
});
