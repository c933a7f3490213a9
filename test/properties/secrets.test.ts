import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decide } from '../../shared/play/decide';
import { GAMES, playSample } from '../../shared/rulesets/registry';
import { playerView } from '../../shared/views/player';
import { incoming, SPELLS } from '../support/edrilia';
import { RandomGm } from '../support/random-gm';
import { fourInOrder } from '../support/table';

const seen = (table) =>
  playerView(
    table.world,
    table.entries
      .filter(({ encounterId }) => encounterId === table.world.campaign.encounterId)
      .reverse(),
  );

/** Marks every secret. One visible foe is hidden too, so that a hidden caster is always in play. */
function planted(game) {
  const script = playSample(game);
  const sheets = [...script.state.sheet];
  const lurker = sheets.find(([, { side, spells }]) => side === 'foes' && spells.length > 0);
  script.run({
    type: 'addCombatants',
    from: lurker[0],
    values: { name: 'SECRET lurker', hidden: true },
  });
  while (script.open) script.roll();
  script.run({
    type: 'renameEncounter',
    id: script.world.campaign.encounterId,
    name: 'SECRET plan',
  });
  script.run({ type: 'setMap', values: {} });
  script.run({ type: 'placeEveryone' });
  for (const [id, { side, hidden, spells }] of script.state.sheet) {
    script.run({
      type: 'editSheet',
      id,
      values: { notes: 'SECRET note', ...(hidden && { name: `SECRET ${id}` }) },
    });
    script.run({ type: 'addEffect', ids: [id], values: { name: 'SECRET curse' } });
    for (const spell of side === 'foes' || hidden ? spells : []) {
      script.run({
        type: 'saveSpell',
        id,
        spellId: spell.id,
        values: { name: `SECRET ${spell.id}`, summary: 'SECRET' },
      });
    }
  }
  return script;
}

/** Changing sides hands the players a sheet, and a copy may be made in plain sight. */
const givesAway = ({ type }) => ['editSheet', 'addCombatants'].includes(type);

describe.each(GAMES.map((game) => [game.ruleset.name, game]))(
  'the players’ view in %s',
  (_, game) => {
    test('never holds a secret, an id or a foe’s numbers', () => {
      const play = (seed) => {
        const script = planted(game);
        const gm = new RandomGm(seed, 0);
        const identified = new Set();
        for (let step = 0; step < 200; step += 1) {
          const command = gm.command(script.world);
          const result = givesAway(command)
            ? null
            : decide(game.ruleset, script.state, command, gm.rollDie);
          if (!result?.ok) continue;
          const { state, entries } = result.value;
          script.state = state;
          script.entries.push(...entries);
          for (const { text } of entries)
            identified.add(/(?:identifies|is casting) (SECRET spell-\d+)\./.exec(text)?.[1]);

          const view = seen(script);
          const message = JSON.stringify(view).replace(/SECRET spell-\d+/g, (name) =>
            identified.has(name) ? '' : name,
          );
          expect(message).not.toMatch(
            /SECRET|(combatant|spell|effect|duel|place)-\d|"hidden":true/i,
          );
          expect(view.rows.filter(({ side, hitPoints }) => side === 'foes' && hitPoints)).toEqual(
            [],
          );
        }
      };
      fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), { seed: 20265, numRuns: 10 });
    });
  },
);

test('! a hidden combatant leaves no row, token, line or gap, and the turn stays with the last one seen', () => {
  const table = fourInOrder();
  table.run({ type: 'setMap', values: {} });
  table.run({ type: 'placeEveryone' });
  table.run({ type: 'setHidden', ids: table.ids('Ash', 'Cedar'), hidden: true });
  const unchangedBy = (act) => {
    const before = seen(table);
    act();
    expect(seen(table)).toEqual(before);
  };
  table.next();
  expect(seen(table).rows.map(({ name, turn }) => [name, turn])).toEqual([
    ['Birch', 'now'],
    ['Dell', 'next'],
  ]);
  unchangedBy(() => table.next());
  unchangedBy(() => table.hurt(25, 'Ash') ?? table.harm('healing', 30, 'Ash'));
  unchangedBy(() => table.afflict('Cedar', 'prone'));
  unchangedBy(() => table.run({ type: 'placeToken', id: table.id('Cedar'), at: { x: 0, y: 0 } }));
  table.next();
  // Ash opens round 2, which the players must not learn yet.
  unchangedBy(() => table.next());
  expect([table.round, seen(table).round]).toEqual([2, 1]);

  table.run({ type: 'setHidden', ids: table.ids('Ash'), hidden: false });
  expect(seen(table)).toMatchObject({ round: 2, log: [] });
});

test.each([
  [0, 'healthy'],
  [9, 'hurt'],
  [10, 'bloodied'],
  [21, 'down'],
])(
  'a foe of 20 hit points that has taken %i is %s, and has numbers only once revealed',
  (damage, standing) => {
    const table = fourInOrder();
    table.hurt(damage, 'Ash');
    expect(seen(table).rows[0]).toMatchObject({ standing, hitPoints: null });
    expect(JSON.stringify(seen(table).log)).not.toMatch(/\d/);
    table.run({ type: 'setRevealed', ids: table.ids('Ash'), revealed: true });
    expect(seen(table).rows[0].hitPoints).toEqual({ now: 20 - damage, max: 20 });
  },
);

test('a foe is casting something until that casting is identified', () => {
  const table = incoming([SPELLS.dispelMagic], SPELLS.summonMonster, []);
  const casting = () => seen(table).rows[1].spell.name;
  expect([casting(), seen(table).log[0].text]).toEqual([
    'something',
    'Mordant starts casting something.',
  ]);
  table.answer();
  table.roll(20);
  table.choose('Let it pass');
  expect(casting()).toBe('Summon monster II');
  table.next(3);
  table.act('Mordant', 'Summon monster II', {}, true);
  expect(casting()).toBe('something');
});
