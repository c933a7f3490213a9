import { expect, test } from 'vitest';
import { decide } from '../../../../shared/app/decide';
import { gameOf, playSample } from '../../../../shared/app/registry';
import { Reader } from '../../../../shared/kernel/engine/reader';
import { RandomGm } from '../../../support/random-gm';

function* questionsAsked(game, seed) {
  const { ruleset } = game;
  const gm = new RandomGm(seed, 0);
  let { state } = playSample(game);
  for (let step = 0; step < 200; step += 1) {
    const result = decide(ruleset, state, gm.command(new Reader(state, ruleset)), gm.rollDie);
    if (result.ok) state = result.value.state;
    const { open } = new Reader(state, ruleset).document('agenda');
    if (open) yield open.question;
  }
}

test.each(['spell-law', 'adventures-edge', 'adventum'])(
  'each question of %s’s own says what cancelling it waives',
  { timeout: 0 },
  (id) => {
    const game = gameOf(id);
    const rules = game.ruleset.presentation.reference.map((note) => note.id);
    const own = Array.from({ length: 15 }, (_, seed) => [...questionsAsked(game, seed)])
      .flat()
      .filter(({ rule }) => rules.includes(rule));
    expect(own.length).toBeGreaterThan(20);
    expect(own.filter(({ cancelLabel }) => !cancelLabel).map(({ title }) => title)).toEqual([]);
  },
);
