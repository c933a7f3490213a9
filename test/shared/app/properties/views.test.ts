import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DeltaWriter, withDelta } from '../../../../shared/app/contract/delta';
import { GAMES, playSample } from '../../../../shared/app/registry';
import { campaignView } from '../../../../shared/app/views/campaign';
import { playerView } from '../../../../shared/app/views/player';
import { resultOf } from '../../../../shared/kernel/refusal';
import { onDisk } from '../../../support/files';
import { RandomGm } from '../../../support/random-gm';

const SEED = 20267;
const GAMES_PLAYED = Number(process.env.SPELLCLOCK_GAMES ?? 2);

const asSent = (view) => JSON.parse(JSON.stringify(view));

describe.each(GAMES.map((game) => [game.ruleset.name, game]))('views in %s', (_name, game) => {
  test('are those worked out from scratch, through play, undo and redo', { timeout: 0 }, () => {
    const play = (seed) => {
      const gm = new RandomGm(seed);
      const { campaign } = onDisk(playSample(game).state, gm.rollDie);
      const deltas = new DeltaWriter();
      let inWindow = null;
      for (let step = 0; step < 250; step += 1) {
        resultOf(() => {
          if (gm.chance(0.75)) return campaign.execute(gm.command(campaign.world));
          const direction = gm.pick(['undo', 'redo']);
          for (let left = gm.between(1, 3); left > 0; left -= 1) campaign[direction]();
        });
        const { world } = campaign;
        expect(campaign.view()).toEqual({ ...campaign.view(), ...campaignView(world) });
        // The players' window is not always open, so its view skips some states.
        if (gm.chance(0.7))
          expect(campaign.playerView()).toEqual(playerView(world, (id) => campaign.entries(id, 5)));
        inWindow = withDelta(inWindow, asSent(deltas.write(campaign.view())));
        expect(inWindow).toEqual(asSent(campaign.view()));
      }
    };
    fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), {
      seed: SEED,
      numRuns: GAMES_PLAYED,
    });
  });

  test('keep the rows of a crowd that a turn, or undoing it, does not touch', () => {
    const script = playSample(game);
    const from = game.ruleset.starters.find(({ kind }) => kind === 'creature').values.name;
    const values = { name: 'Bystander', count: 20, initiativeBonus: -30 };
    script.run({ type: 'addCombatants', from, values });
    while (script.open) script.roll();
    const { campaign } = onDisk(script.state);
    const crowd = () =>
      [campaign.view(), campaign.playerView()].flatMap(({ rows }) =>
        rows.filter(({ name }) => name.startsWith('Bystander')).slice(2),
      );
    const before = new Set(crowd());
    expect(before.size).toBe(36);
    campaign.execute({ type: 'nextTurn' });
    expect(crowd().filter((row) => !before.has(row))).toEqual([]);
    campaign.undo();
    expect(crowd().filter((row) => !before.has(row))).toEqual([]);
  });
});

test('a delta turns any value into any other, and names each stretch that is kept only once', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(0, 1, 'a', null), tie('list'), tie('fields')),
    list: fc.array(tie('value'), { maxLength: 6 }),
    fields: fc.dictionary(fc.constantFrom('a', 'b'), fc.option(tie('value'), { nil: undefined })),
  }));
  const changeOf = (before, after) => {
    const deltas = new DeltaWriter();
    const view = withDelta(null, deltas.write({ items: before }));
    const delta = deltas.write({ items: after });
    expect(withDelta(view, delta)).toEqual({ items: after });
    return delta.items;
  };
  fc.assert(
    fc.property(value, value, (before, after) => void changeOf(before, after)),
    { seed: SEED, numRuns: 2000 },
  );
  expect(changeOf([1, 2, 3, 4, 5], [1, 2, 9, 4, 5])).toEqual([[0, 2], '9', [3, 5]]);
});
