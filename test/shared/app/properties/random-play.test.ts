import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decide } from '../../../../shared/app/decide';
import { GAMES, playSample } from '../../../../shared/app/registry';
import { campaignView } from '../../../../shared/app/views/campaign';
import { detailsView } from '../../../../shared/app/views/details';
import { COMMON_REFERENCE } from '../../../../shared/features/campaign/reference';
import { duelMachine } from '../../../../shared/features/duel/machine';
import { Reader } from '../../../../shared/kernel/engine/reader';
import { resultOf } from '../../../../shared/kernel/refusal';
import { RESTING, restore } from '../../../../shared/kernel/rules/machine';
import { plainestAnswer } from '../../../support/answers';
import { onDisk } from '../../../support/files';
import { RandomGm } from '../../../support/random-gm';

// SPELLCLOCK_GAMES=2000 plays many more games than CI has time for.
const GAMES_IN_MEMORY = Number(process.env.SPELLCLOCK_GAMES ?? 15);
const SEED = 20261;

function expectSound(world, gm) {
  const { ruleset, state } = world;
  const { open, waiting } = world.document('agenda');
  if (open) {
    expect([...ruleset.presentation.reference, ...COMMON_REFERENCE].map(({ id }) => id)).toContain(
      open.question.rule,
    );
    for (const reply of [plainestAnswer(open), { type: 'cancel', questionId: open.id }]) {
      expect(decide(ruleset, state, reply, gm.rollDie).refusal).toBeUndefined();
    }
  } else {
    expect(waiting).toEqual([]);
    const snapshots = [
      ...[...state.casting.values()].map((stored) => restore(ruleset.castingMachine, stored)),
      ...[...state.duel.values()].map((stored) => restore(duelMachine, stored)),
    ];
    expect(
      snapshots.filter((snapshot) => !snapshot.hasTag(RESTING)).map(({ value }) => value),
    ).toEqual([]);
  }

  // A context is parsed only when it is read from a file, so each has to be fit for that.
  for (const [{ contextSchema }, stored] of [
    [ruleset.castingMachine, state.casting],
    [duelMachine, state.duel],
  ]) {
    for (const { context } of stored.values())
      expect(contextSchema.parse(context)).toEqual(context);
  }

  const ids = [...state.sheet.keys()];
  const numbers = ids.flatMap((id) => [
    ...ruleset.gauges(world, id).map(({ value }) => value),
    ...Object.values(world.vitals(id).counters),
    world.sheet(id).maxHp - world.vitals(id).hp,
  ]);
  expect(numbers.filter((number) => !(number >= 0))).toEqual([]);

  const view = campaignView(world);
  expect(view.rows.filter(({ active }) => active).length).toBeLessThanOrEqual(1);
  const details = view.rows[0] && detailsView(world, gm.pick(view.rows).id);
  // Views travel as JSON, which would turn a number that is not finite into null.
  const shown = JSON.stringify([view, details], (_, value) =>
    typeof value === 'number' ? String(value) : value,
  );
  expect(shown).not.toMatch(/undefined|NaN|Infinity|\[object/);
}

describe.each(GAMES.map((game) => [game.ruleset.name, game]))(
  'random play in %s',
  (_name, game) => {
    const { ruleset } = game;
    const start = playSample(game).state;

    test('never throws, strands a question or overdraws a pool', { timeout: 0 }, () => {
      const play = (seed) => {
        const gm = new RandomGm(seed);
        let state = start;
        for (let step = 0; step < 200; step += 1) {
          const result = decide(ruleset, state, gm.command(new Reader(state, ruleset)), gm.rollDie);
          if (!result.ok) {
            expect(result.refusal.message).not.toBe('');
            continue;
          }
          state = result.value.state;
          expect(result.value.entries.map(({ text }) => text).join()).not.toMatch(
            /undefined|NaN|null/,
          );
          expectSound(new Reader(state, ruleset), gm);
        }
        expect(state, 'Every command was refused').not.toBe(start);
      };
      fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), {
        seed: SEED,
        numRuns: GAMES_IN_MEMORY,
      });
    });

    test('reopens the same after every step, undoes to the start and redoes to the end', () => {
      const play = (seed) => {
        const gm = new RandomGm(seed);
        const saved = onDisk(start, gm.rollDie);
        const states = [start];
        for (let step = 0; step < 100; step += 1) {
          const before = saved.campaign.world;
          const result = resultOf(() => saved.campaign.execute(gm.command(before)));
          const { world } = saved.campaign;
          if (!result.ok) expect(world).toBe(before);
          if (world !== before) states.push(world.state);
          const view = saved.campaign.view();
          saved.reopen();
          expect(saved.campaign.world.state).toEqual(world.state);
          // Overruling the map runs the last command again, and the file does not keep commands.
          expect(saved.campaign.view()).toEqual({ ...view, mapRulings: [] });
        }

        expect(states.length, 'Every command was refused').toBeGreaterThan(1);
        const end = saved.campaign.view();
        for (const state of states.toReversed().slice(1)) {
          saved.campaign.undo();
          expect(saved.campaign.world.state).toEqual(state);
        }
        saved.reopen();
        expect(saved.campaign.view()).toMatchObject({ undo: null, log: [] });
        for (let step = 1; step < states.length; step += 1) saved.campaign.redo();
        expect(saved.campaign.world.state).toEqual(states.at(-1));
        expect(saved.campaign.view()).toEqual(end);
      };
      fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), { seed: SEED, numRuns: 3 });
    });
  },
);
