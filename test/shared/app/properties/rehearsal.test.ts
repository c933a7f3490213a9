import { expect, test } from 'vitest';
import { decide } from '../../../../shared/app/decide';
import { GAMES, playSample } from '../../../../shared/app/registry';
import { Rehearsal } from '../../../../shared/app/rehearsal';
import { Reader } from '../../../../shared/kernel/engine/reader';
import { resultOf } from '../../../../shared/kernel/refusal';
import { RandomGm } from '../../../support/random-gm';

const SEEDS = Number(process.env.SPELLCLOCK_GAMES ?? 4);

function afterRandomPlay(game, seed) {
  const gm = new RandomGm(seed, 0);
  let { state } = playSample(game);
  for (let step = 0; step < 10 + ((seed * 7) % 60); step += 1) {
    const result = decide(
      game.ruleset,
      state,
      gm.command(new Reader(state, game.ruleset)),
      gm.rollDie,
    );
    if (result.ok) state = result.value.state;
  }
  return state;
}

test.each(GAMES.map((game) => [game.ruleset.name, game]))(
  '%s can be rehearsed from wherever a GM leaves it, and haste changes nothing',
  { timeout: 0 },
  (_, game) => {
    let played = 0;
    for (let seed = 0; seed < SEEDS; seed += 1) {
      const state = afterRandomPlay(game, seed);
      const { encounterId } = new Reader(state, game.ruleset).campaign;
      const staged = resultOf(
        () => new Rehearsal({ state, encounterId, values: { rested: seed % 3 === 0 }, seed }),
      );
      if (!staged.ok) {
        expect(staged.refusal.message, `seed ${seed}`).toMatch(/rehears/);
        continue;
      }
      expect(staged.value.endOf(0), `seed ${seed}`).toEqual(staged.value.record(0).state);
      played += 1;
    }
    expect(played).toBeGreaterThan(0);
  },
);
