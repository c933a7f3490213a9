import { expect, test } from 'vitest';
import { decide } from '../../../../shared/app/decide';
import { GAMES, playSample } from '../../../../shared/app/registry';
import { seededDice } from '../../../../shared/features/rehearsal/dice';
import { Reader } from '../../../../shared/kernel/engine/reader';
import { RandomGm } from '../../../support/random-gm';

const SEEDS = Number(process.env.SPELLCLOCK_GAMES ?? 3);
const STEPS = 80;

// What is worked out once is kept by the identity of documents, so a copy of the state has none of it.
test.each(GAMES.map((game) => [game.ruleset.name, game]))(
  'in %s, what is kept from earlier steps changes no result',
  { timeout: 0 },
  (_, game) => {
    for (let seed = 0; seed < SEEDS; seed += 1) {
      const gm = new RandomGm(seed, 0);
      let { state } = playSample(game);
      for (let step = 0; step < STEPS; step += 1) {
        const command = gm.command(new Reader(state, game.ruleset));
        const [kept, afresh] = [state, structuredClone(state)].map((start) =>
          decide(game.ruleset, start, command, seededDice(seed, step)),
        );
        const outcome = ({ value, refusal }) => refusal ?? [value.changes, value.entries];
        expect(outcome(kept), `seed ${seed}, step ${step}`).toEqual(outcome(afresh));
        if (kept.ok) state = kept.value.state;
      }
    }
  },
);
