import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { ROOT } from '../e2e/support/app';

export function blankArguments(gm) {
  const [, ...flags] = gm.argumentsFor(`--user-data-dir=${join(gm.dataDir, 'blank')}`);
  return [join(ROOT, 'test/bench/blank'), ...flags];
}

export function launchBlank(gm) {
  return _electron.launch({
    executablePath: process.env.SPELLCLOCK_ELECTRON,
    args: blankArguments(gm),
  });
}

/**
 * A new Edrilia campaign with a fight under way, in which nobody can be worn down. A quarter are
 * casters. Their turns cost more, so they go first whatever the dice show.
 */
export async function fightOf(gm, size) {
  await gm.page.evaluate(async (size) => {
    const ask = async (name, body) => {
      const { ok, refusal } = await window.spellclock.request(name, body);
      if (!ok) throw new Error(refusal.message);
    };
    await ask('newCampaign', { name: 'Bench', rulesetId: 'edrilia' });
    await ask('command', { command: { type: 'setDice', side: 'foes', mode: 'auto' } });
    for (const [key, share, initiativeBonus] of [
      ['creature/dark naga', 0.25, 20],
      ['creature/goblin', 0.75, 0],
    ]) {
      for (let left = size * share; left > 0; left -= 200) {
        const values = { count: Math.min(200, left), maxHp: 99_999, initiativeBonus };
        await ask('addFromLibrary', { key, values });
      }
    }
    await ask('command', { command: { type: 'startFight' } });
  }, size);
}

/**
 * The Edrilia sample, with its casters, map and effects, at the top of a round. The goblins come
 * last in the order whatever the dice show.
 */
export async function sampleWith(gm, goblins) {
  const ask = (name, body) =>
    gm.page.evaluate(
      async ([name, body]) => {
        const { ok, refusal } = await window.spellclock.request(name, body);
        if (!ok) throw new Error(refusal.message);
      },
      [name, body],
    );
  await ask('openSample', { rulesetId: 'edrilia' });
  await gm.send(...['party', 'foes'].map((side) => ({ type: 'setDice', side, mode: 'auto' })));
  await gm.expectUp('Vael');
  // A round on, so that the Sexton's summons does not stop a lap with its question.
  await gm.nextUntil('Sefa');
  await gm.nextUntil('Mother Ysolde');
  for (let left = goblins; left > 0; left -= 200) {
    const values = { count: Math.min(200, left), initiativeBonus: -30 };
    await ask('addFromLibrary', { key: 'creature/goblin', values });
  }
}

/** Takes real steps, as fast as the app acknowledges them: a hit for every three turns. */
export async function playSteps(gm, count) {
  await gm.page.evaluate(async (count) => {
    const send = (command) => window.spellclock.request('command', { command });
    const id = await new Promise((resolve) => {
      const find = async (serial) =>
        (await window.spellclock.request('details', { id: `combatant-${serial}` })).ok
          ? resolve(`combatant-${serial}`)
          : find(serial + 1);
      void find(1);
    });
    const hit = { type: 'harm', kind: 'damage', amount: '1', targets: [{ id, share: 'full' }] };
    for (let step = 0; step < count; step += 1) {
      const { ok, refusal } = await send(step % 4 === 3 ? hit : { type: 'nextTurn' });
      if (!ok) throw new Error(refusal.message);
    }
  }, count);
}

function family(id) {
  const children = readdirSync(`/proc/${id}/task`).flatMap(
    (task) => readFileSync(`/proc/${id}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  return [id, ...children.flatMap(family)];
}

/** In MB, of a process and all that it started. Pages that they share are counted once. */
export function memoryOf({ pid }) {
  const kilobytes = family(pid).map(
    (id) => /^Pss: +(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))?.[1] ?? 0,
  );
  return kilobytes.reduce((sum, each) => sum + each / 1024, 0);
}
