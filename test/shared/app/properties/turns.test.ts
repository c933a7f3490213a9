import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decide } from '../../../../shared/app/decide';
import { GAMES, playSample } from '../../../../shared/app/registry';
import { RandomGm } from '../../../support/random-gm';

/** Plays on a script, and throws away what is refused. */
function tryCommand(script, gm, command) {
  const result = decide(script.ruleset, script.state, command, gm.rollDie);
  if (!result.ok) return;
  script.state = result.value.state;
  script.entries.push(...result.value.entries);
}

function settle(script, gm) {
  while (script.open) tryCommand(script, gm, { type: 'cancel', questionId: script.open.id });
}

function correction(script, gm) {
  const { activeId } = script.world.encounter;
  const anyone = () => gm.pick(script.world.living());
  const id = gm.chance(0.4) ? activeId : anyone();
  return gm.chance(0.5)
    ? { type: 'setInitiative', id, initiative: gm.between(-5, 130) }
    : { type: 'move', id, side: gm.pick(['before', 'after']), otherId: anyone() };
}

function pause(script, gm, meanwhile) {
  const { encounterId: id } = script.world.campaign;
  tryCommand(script, gm, { type: 'addEncounter', name: 'Camp' });
  for (const command of meanwhile) tryCommand(script, gm, command);
  settle(script, gm);
  tryCommand(script, gm, { type: 'openEncounter', id });
}

const check = (play, seed) =>
  fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), { seed, numRuns: 8 });

describe.each(GAMES.map((game) => [game.ruleset.name, game]))('in %s', (_name, game) => {
  test('! each acts once a round, through corrected counts, pauses and rests', () => {
    check((seed) => {
      const [script, gm] = [playSample(game), new RandomGm(seed, 0)];
      const { encounterId } = script.world.campaign;
      const everyone = script.world.living().map((id) => `${script.world.name(id)}’s turn`);
      while (script.world.encounter.round < 7) {
        if (gm.chance(0.1)) pause(script, gm, [{ type: gm.pick(['rest', 'dismissGuide']) }]);
        else tryCommand(script, gm, gm.chance(0.5) ? correction(script, gm) : { type: 'nextTurn' });
        settle(script, gm);
      }
      for (let round = 1; round < 7; round += 1) {
        const turns = script.entries.filter(
          (entry) =>
            entry.encounterId === encounterId && entry.round === round && entry.tone === 'turn',
        );
        expect(turns.map(({ text }) => text).sort()).toEqual(everyone.toSorted());
      }
    }, 20269);
  });

  test('! a timer ends in its round and on its count, whatever is corrected', () => {
    check((seed) => {
      const [script, gm] = [playSample(game), new RandomGm(seed, 0)];
      const { activeId, round } = script.world.encounter;
      const count = () => {
        const { end } = script.world.effects.find(({ name }) => name === 'Marked') ?? {};
        return end && script.world.encounter.order.find(({ id }) => id === end.anchorId).initiative;
      };
      script.run({ type: 'addEffect', ids: [activeId], values: { name: 'Marked', length: 2 } });
      const began = count();
      while (count() !== undefined) {
        expect(count()).toBe(began);
        tryCommand(script, gm, gm.chance(0.5) ? correction(script, gm) : { type: 'nextTurn' });
        settle(script, gm);
      }
      expect(script.entries.find(({ text }) => text.startsWith('Marked ends')).round).toBe(
        round + 2,
      );
    }, 20270);
  });

  test('random play leaves no member with a spell under way after a rest, and someone up', () => {
    let rests = 0;
    check((seed) => {
      const [script, gm] = [playSample(game), new RandomGm(seed, 0)];
      for (let stretch = 0; stretch < 6; stretch += 1) {
        for (let step = 0; step < 25; step += 1)
          tryCommand(
            script,
            gm,
            gm.chance(0.15) ? correction(script, gm) : gm.command(script.world),
          );
        settle(script, gm);
        if (!script.world.isFighting) continue;
        const { activeId } = script.world.encounter;
        pause(script, gm, [{ type: 'rest' }]);
        rests += 1;
        const { world } = script;
        const party = world.partyIds.filter((id) => world.isPresent(id));
        expect(
          party.filter((id) => world.ruleset.pendingSpell(world, id) || world.duelOf(id)),
        ).toEqual([]);
        expect(world.encounter.activeId).toBe(activeId);
      }
    }, 20271);
    expect(rests).toBeGreaterThan(0);
  });
});
