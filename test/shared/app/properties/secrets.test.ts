import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decide } from '../../../../shared/app/decide';
import { GAMES, playSample } from '../../../../shared/app/registry';
import { playerView } from '../../../../shared/app/views/player';
import { keyOf } from '../../../../shared/features/map/grid';
import { bodyOf, standingIn } from '../../../../shared/features/map/survey';
import { incoming, SPELLS } from '../../../support/edrilia';
import { RandomGm } from '../../../support/random-gm';
import { fourInOrder, logOf, recapOf, Table } from '../../../support/table';

const seen = (script) => playerView(script.world, logOf(script));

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

const prepares = ({ type }) =>
  !/^(startFight|openEncounter|addEncounter|removeEncounter)$/.test(type);

/** The party, the clock and the house rules are the same in every encounter, and no secret. */
function touchesMoreThanFoes({ state, world }, decision) {
  const kinds = ['clock', 'houseRules'];
  const outsiders = [...state.sheet.keys()].filter((id) => !world.isPresent(id));
  return decision.changes.some(
    ({ kind, id, before, after }) =>
      kinds.includes(kind) ||
      after?.side === 'party' ||
      outsiders.some((other) => id === other || (after ?? before).bearerIds?.includes(other)),
  );
}

function seenFoes({ world }) {
  return world
    .living()
    .map((id) => ({ id, ...world.sheet(id) }))
    .filter(({ side, hidden }) => side === 'foes' && !hidden);
}

describe.each(GAMES.map((game) => [game.ruleset.name, game]))(
  'the players’ view in %s',
  (_, game) => {
    test('never holds a secret, an id or a foe’s numbers', () => {
      const play = (seed) => {
        const script = planted(game);
        const gm = new RandomGm(seed, 0);
        const identified = new Set();
        const start = script.state;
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
          const message = JSON.stringify([view, recapOf(script, 'players')]).replace(
            /SECRET spell-\d+/g,
            (name) => (identified.has(name) ? '' : name),
          );
          expect(message).not.toMatch(
            /SECRET|(combatant|spell|effect|duel|place)-\d|"hidden":true/i,
          );
          expect(view.rows.filter(({ side, hitPoints }) => side === 'foes' && hitPoints)).toEqual(
            [],
          );
        }
        expect(script.state, 'Every command was refused').not.toBe(start);
      };
      fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), { seed: 20265, numRuns: 10 });
    });

    test('stays as it was, with the recap, through all that is done to prepare another encounter', () => {
      const play = (seed) => {
        const script = playSample(game);
        script.next();
        while (script.open) script.run({ type: 'cancel', questionId: script.open.id });
        const shown = () => [seen(script), recapOf(script, 'players')];
        const before = shown();
        const [foeId] = [...script.state.sheet].find(([, s]) => s.side === 'foes' && s.spells[0]);
        script.run({ type: 'addEncounter', name: 'Next week' });
        script.run({ type: 'removeCombatants', ids: script.world.partyIds });
        script.run({ type: 'addCombatants', from: foeId, values: { count: 3 } });
        const gm = new RandomGm(seed, 0);
        const start = script.state;
        for (let step = 0; step < 150; step += 1) {
          const command = gm.command(script.world);
          const next = prepares(command) && decide(game.ruleset, script.state, command, gm.rollDie);
          if (!next.ok || touchesMoreThanFoes(script, next.value)) continue;
          script.state = next.value.state;
          script.entries.push(...next.value.entries);
          expect(shown()).toEqual(before);
        }
        expect(script.state, 'Every command was passed over').not.toBe(start);
        expect(recapOf(script, 'gm')).toContain('Next week');
      };
      fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), { seed: 20266, numRuns: 5 });
    });

    test('loses every line about someone who is hidden and then removed', () => {
      const play = (seed) => {
        const script = playSample(game);
        const gm = new RandomGm(seed, 0);
        const { id, name } = gm.pick(seenFoes(script));
        script.hurt(1, name);
        while (script.open) script.run({ type: 'cancel', questionId: script.open.id });
        expect(recapOf(script, 'players')).toContain(name);
        script.run({ type: 'setHidden', ids: [id], hidden: true });
        script.run({ type: 'removeCombatants', ids: [id] });
        expect(JSON.stringify([seen(script), recapOf(script, 'players')])).not.toContain(name);
      };
      fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), { seed: 20267, numRuns: 6 });
    });

    test('always has someone up in a fight, and walls that say nothing of who is hidden', () => {
      const play = (seed) => {
        const script = playSample(game);
        const gm = new RandomGm(seed, 0);
        script.run({ type: 'addEncounter', name: 'Ambush' });
        script.add('Lurker', { hidden: true, count: 3 });
        script.run({ type: 'setMap', values: { width: 9, height: 7 } });
        script.run({ type: 'placeEveryone' });
        script.start({ 'Lurker 1': 99, 'Lurker 2': gm.between(1, 30) });
        script.roll();
        expect(seen(script).rows.filter(({ turn }) => turn === 'now')).toHaveLength(1);

        const x = bodyOf(script.world, script.id(`Lurker ${gm.between(1, 3)}`)).x;
        const squares = Array.from({ length: 7 }, (_, y) => ({ x, y }));
        script.run({ type: 'paintWalls', squares, solid: true });
        expect(seen(script).map.walls).toEqual(squares.map(keyOf));
        expect(standingIn(script.world, script.world.living(), squares)).toEqual([]);
      };
      fc.assert(fc.property(fc.noShrink(fc.noBias(fc.nat())), play), { seed: 20268, numRuns: 6 });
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
  table.cancel();
  table.act('Mordant', 'Summon monster II', {}, true);
  expect(casting()).toBe('something');
});

describe('which encounter the players see', () => {
  const names = (table) => table.seen.rows.map(({ name }) => name);
  function prepared() {
    const table = new Table('edrilia');
    table.add('Hero', { side: 'party' });
    table.add('Rat');
    return table;
  }

  test('is none until a fight starts or the GM shows one', () => {
    const table = prepared();
    table.afflict('Rat', 'prone');
    expect(names(table)).toEqual(['Hero']);
    table.run({ type: 'showEncounter', shown: true });
    expect([names(table), table.seen.log]).toEqual([['Hero', 'Rat'], []]);
    table.run({ type: 'showEncounter', shown: false });
    table.start({ Hero: 2, Rat: 1 });
    expect(names(table)).toEqual(['Hero', 'Rat']);
  });

  test('goes back to a paused fight only once that is played again', () => {
    const table = prepared();
    table.start({ Hero: 2, Rat: 1 });
    const { id } = table.view.encounter;
    table.run({ type: 'addEncounter', name: 'Cellar' });
    table.add('Ooze');
    table.start({ Hero: 2, Ooze: 1 });
    table.run({ type: 'openEncounter', id });
    table.add('Rat king');
    table.roll(1);
    expect(names(table)).toEqual(['Hero', 'Ooze']);
    table.next();
    expect(names(table)).toContain('Rat king');
  });

  test('stays a fight that is over, until new foes are added to it', () => {
    const table = prepared();
    table.start({ Hero: 2, Rat: 1 });
    table.run({ type: 'endFight' });
    expect(names(table)).toEqual(['Hero', 'Rat']);
    table.add('Dragon');
    expect(names(table)).toEqual(['Hero']);
  });
});

test('someone who is removed in plain sight keeps their lines', () => {
  const table = fourInOrder();
  table.hurt(3, 'Dell');
  table.remove('Dell');
  expect(table.seen.log).toEqual([{ text: 'Dell is hit.', tone: 'plain' }]);
});
