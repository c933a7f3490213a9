import { beforeAll, expect, test } from 'vitest';
import { assign } from 'xstate';
import { decide } from '../../../../shared/app/decide';
import { GAMES, playSample } from '../../../../shared/app/registry';
import { Reader } from '../../../../shared/kernel/engine/reader';
import { RandomGm } from '../../../support/random-gm';
import { CHARTS, transitionsOf } from './charts';
import { RARE_PATHS } from './rare-paths';

const taken = new Set();

/** Makes each transition report itself. `assign` is an action that a pure step does run. */
function instrument() {
  for (const { name, transition } of CHARTS.flatMap(transitionsOf)) {
    const report = assign(() => (taken.add(name), {}));
    transition.actions = [...transition.actions, report];
  }
}

function playAtRandom(game, seed) {
  const { ruleset } = game;
  const gm = new RandomGm(seed, 0);
  let { state } = playSample(game);
  for (let step = 0; step < 200; step += 1) {
    const result = decide(ruleset, state, gm.command(new Reader(state, ruleset)), gm.rollDie);
    if (result.ok) state = result.value.state;
  }
}

beforeAll(() => {
  instrument();
  for (const game of GAMES) for (let seed = 1; seed <= 40; seed += 1) playAtRandom(game, seed);
  for (const play of Object.values(RARE_PATHS)) play();
}, 300_000);

test.each(CHARTS.map((machine) => [machine.id, machine]))(
  'real commands take every transition of the %s machine',
  (_id, machine) => {
    const names = transitionsOf(machine).map(({ name }) => name);
    expect(names.length).toBeGreaterThan(0);
    expect(names.filter((name) => !taken.has(name))).toEqual([]);
  },
);
