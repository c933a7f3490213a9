import { describe, expect, test } from 'vitest';
import { area } from '../../../../../shared/actions/nodes/area';
import { effect } from '../../../../../shared/actions/nodes/effect';
import { knownWorld } from '../../../../../shared/app/seats/known-world';
import { MARKS } from '../../../../../shared/features/attacks/routines';
import { playersBoard } from '../../../../../shared/features/board/players-board';
import { PURSUER_MARK, STOCK_MARK } from '../../../../../shared/features/effects/marks';
import { isBeaten } from '../../../../../shared/features/rehearsal/table';
import { readSpell } from '../../../../../shared/features/sheets/sheets';
import { ruleset } from '../../../../../shared/games/edrilia';
import { bookSpells } from '../../../../../shared/games/edrilia/content/spells';
import { valuesOf } from '../../../../../shared/games/edrilia/content/spells/rows';
import {
  adjusted,
  aura,
  bonus,
  escapable,
  field,
  hurt,
  lasts,
  lingers,
  negates,
  negativeLevels,
  onEntry,
  sendsAway,
  weighed,
  zone,
} from '../../../../../shared/games/edrilia/content/spells/words';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { lentBy } from '../../../../../shared/games/edrilia/sheet/lent';
import { arena } from '../../../../support/combat';

const NAMES = { A: 'Ash', B: 'Birch', C: 'Cedar' };

const made = (name, steps, more = {}, level = 2) =>
  valuesOf('conjuration', [
    name,
    `wiz ${level}`,
    'medium',
    { lasts: '9 rounds', ...more },
    '',
    () => steps,
  ]);
const atWill = (spells) =>
  spells.map((spell) => ({
    ...(typeof spell === 'string' ? starterSpell(spell) : spell),
    class: 'innate',
  }));

/** Ash, a foe, against Birch and Cedar. Each `cast` is in the caster's next turn. */
function fight(ashSpells, birchSpells = [], { ash = {}, cedar = {} } = {}) {
  const table = arena(
    { innateLevel: 15, ...ash },
    { innateLevel: 15 },
    { spells: atWill(ashSpells), birchSpells: atWill(birchSpells), more: { Cedar: cedar } },
  );
  const turnOf = (name) => {
    do table.next();
    while (table.active !== name);
  };
  const casts = (name, ...casting) => {
    turnOf(name);
    table.cast(name, ...casting);
  };
  return Object.assign(table, { turnOf, casts });
}

const HOLD = made('Hold', [lasts({ conditions: ['paralyzed'] })]);
const EXILE = made('Exile', [sendsAway('ever')]);
const NULL = made('Null', [lasts({ suspends: { spellsUpTo: 3 } })], {}, 6);

describe('a suspended effect', () => {
  test('is ended by its remedy', () => {
    const table = fight([HOLD], ['Freedom of movement', 'Remove paralysis']);
    table.casts('Ash', 'Hold', ['Cedar']);
    table.casts('Birch', 'Freedom of movement', ['Cedar']);
    table.casts('Birch', 'Remove paralysis', ['Cedar']);
    table.choose('One creature');
    expect(table.effects('Cedar')).toEqual(['Freedom of movement']);
  });

  test('is undone by a restoration', () => {
    const drain = made('Drain', [negativeLevels('2', '5 hours')]);
    const table = fight(
      [drain],
      ['Death ward', { ...starterSpell('Greater restoration'), time: 'standard' }],
      {
        cedar: { hitDice: '9d8' },
      },
    );
    table.casts('Ash', 'Drain', ['Cedar']);
    table.casts('Birch', 'Death ward', ['Cedar']);
    table.casts('Birch', 'Greater restoration', ['Cedar']);
    expect(table.effects('Cedar')).toEqual(['Death ward']);
  });

  test('is not given again by the area that it comes from', () => {
    const dread = lasts({ conditions: ['shaken'], whileInside: true });
    const table = fight([made('Dread', [field({ always: [dread] })], { area: true })], [NULL]);
    table.casts('Ash', 'Dread', ['Cedar']);
    table.casts('Birch', 'Null', ['Cedar']);
    table.next(6);
    expect(table.effects('Cedar')).toEqual(['Dread', 'Null']);
  });

  test('is suspended on a phone too, though a foe did it', () => {
    const table = fight([NULL], [HOLD]);
    table.casts('Birch', 'Hold', ['Cedar']);
    table.casts('Ash', 'Null', ['Cedar']);
    const id = table.id('Cedar');
    expect(knownWorld(table.world, id).hasCondition(id, 'paralyzed')).toBe(false);
  });

  test('and a foe’s spell that is too strong for that is not', () => {
    const table = fight([{ ...HOLD, level: 5 }], [NULL]);
    table.casts('Birch', 'Null', ['Cedar']);
    table.casts('Ash', 'Hold', ['Cedar']);
    const id = table.id('Cedar');
    expect(knownWorld(table.world, id).hasCondition(id, 'paralyzed')).toBe(true);
  });
});

describe('a creature that is away', () => {
  test('is worth its experience', () => {
    const table = fight([], [EXILE], { ash: { cr: '1' } });
    table.casts('Birch', 'Exile', ['Ash']);
    table.run({ type: 'endFight' });
    expect(table.world.sheet(table.id('Birch')).stats.xp).toBe(200);
  });

  test.each([
    ['ever', true],
    ['3 rounds', false],
  ])('for %s leaves its side beaten: %s', (length, isOver) => {
    const table = fight([], [made('Exile', [sendsAway(length)])]);
    table.casts('Birch', 'Exile', ['Ash']);
    expect(isBeaten(table.world, 'foes')).toBe(isOver);
  });

  test('is missed by a slow spell that was aimed at it', () => {
    const table = fight([made('Slow hurt', [hurt('5', 'fire')], { time: 1 })], [EXILE]);
    table.casts('Ash', 'Slow hurt', ['Cedar']);
    table.casts('Birch', 'Exile', ['Cedar']);
    table.turnOf('Ash');
    expect(table.log).toContain('Slow hurt has no target left.');
  });

  test('is off the players’ map', () => {
    const table = fight([], [EXILE]);
    table.drawMap('A.B.C\n.....', NAMES);
    table.casts('Birch', 'Exile', ['Ash']);
    expect(playersBoard(table.world, null).tokens).toHaveLength(2);
  });

  test('is out of a grapple', () => {
    const table = fight([], [EXILE], { ash: { cmb: '+30' }, cedar: { cmd: '10' } });
    table.act('Ash', 'Manoeuvre', { target: table.id('Cedar'), maneuver: 'grapple' });
    table.roll(15);
    expect(table.has('Ash', 'grappled')).toBe(true);
    table.casts('Birch', 'Exile', ['Cedar']);
    expect(table.has('Ash', 'grappled')).toBe(false);
  });

  test('takes its aura with it', () => {
    const dread = lasts({ conditions: ['shaken'], whileInside: true });
    const table = fight(
      [made('Dread', [aura('caster', 10, onEntry(dread))], { area: true })],
      [EXILE],
    );
    table.drawMap('AC...B\n......', NAMES);
    table.casts('Ash', 'Dread', ['Cedar']);
    table.casts('Birch', 'Exile', ['Ash']);
    expect(table.has('Cedar', 'shaken')).toBe(false);
  });
});

describe('a lasting area', () => {
  test('goes on acting while its caster is sealed in', () => {
    const blaze = made('Blaze', [field({ turnStarted: [hurt('5', 'fire')] })], { area: true });
    const table = fight([blaze], [made('Seal', [lasts({ lends: [{ encloses: 'sealed' }, ''] })])]);
    table.casts('Ash', 'Blaze', ['Cedar']);
    table.casts('Birch', 'Seal', ['Ash']);
    table.turnOf('Cedar');
    expect(table.lost('Cedar')).toBe(5);
  });

  test('lets go of the party once time passes in another encounter', () => {
    const stench = lingers('2 rounds', { conditions: ['sickened'] });
    const table = fight([
      made('Stench', [field(onEntry(stench))], { area: true, lasts: '1 round' }),
    ]);
    table.casts('Ash', 'Stench', ['Cedar']);
    table.run({ type: 'addEncounter', name: 'Later' });
    table.run({ type: 'passTime', length: 30, unit: 'days' });
    expect(table.effects('Cedar')).toEqual([]);
  });

  test('stays in its encounter when its caster goes on to the next', () => {
    const spells = atWill([made('Mire', [zone({ isRough: true })], { area: true })]);
    const table = arena({}, {}, { birchSpells: spells });
    const first = table.world.campaign.encounterId;
    table.next();
    table.cast('Birch', 'Mire', ['Ash']);
    table.run({ type: 'addEncounter', name: 'Later' });
    expect(table.effects('Birch')).toEqual([]);
    table.run({ type: 'openEncounter', id: first });
    expect(table.effects('Birch')).toEqual(['Mire']);
    table.run({ type: 'removeEncounter', id: first });
    expect(table.state.effect.size).toBe(0);
  });

  test('of any radius covers no more than the map', () => {
    const around = { who: 'caster', feet: 1000, isPerLevel: true };
    const table = fight([made('Vast', [zone({ around })], { area: true })]);
    table.drawMap('A.B.C\n.....', NAMES);
    table.casts('Ash', 'Vast');
    expect(table.world.effects[0].area.squares).toHaveLength(10);
  });
});

test('breaking free is no attack, and so ends no sanctuary', () => {
  const web = escapable(
    { by: ['strength'], takes: 'a move action' },
    lasts({ conditions: ['entangled'] }),
  );
  const table = fight([made('Web', [web])], ['Sanctuary']);
  table.casts('Ash', 'Web', ['Cedar']);
  table.casts('Birch', 'Sanctuary', ['Cedar']);
  table.turnOf('Cedar');
  table.act('Cedar', 'Break free of Web');
  table.roll(20);
  expect(table.effects('Cedar')).toEqual(['Sanctuary']);
});

test('a weighed save keeps the modifier that it had', () => {
  const save = adjusted(-2, 'named', negates('will', lasts()));
  const table = fight([made('Probe', [weighed({ Token: { Held: -4, None: 0 } }, save)])]);
  table.casts('Ash', 'Probe', ['Cedar']);
  table.answer({ choice: table.question.options[0].id });
  expect(table.bonuses).toEqual([-6]);
});

test('a ward answers a blow after its caster has been removed', () => {
  const table = fight(['Unholy aura'], ['Holy aura'], {
    ash: { creatureType: 'CE Medium humanoid', melee: 'club +30 (1)' },
  });
  table.casts('Ash', 'Unholy aura', ['Ash']);
  table.casts('Birch', 'Holy aura', ['Cedar']);
  table.run({ type: 'deleteMember', id: table.id('Birch') });
  table.turnOf('Ash');
  table.attack('Ash', 'Club', 'Cedar');
  table.roll(10);
  while (table.question) table.answer();
  expect(table.lost('Cedar')).toBeGreaterThan(0);
});

test.each([
  { shape: { size: 'large', attacks: 7 } },
  { shape: null, flies: null, scoresAtMost: null },
  { escape: {} },
  { button: null },
  { spellFailure: { percent: 500 } },
  { strikesLarger: 0.5 },
  { shrugsOff: {}, resists: null },
  { extraDamage: 3, halves: null, weaponTraits: 1 },
])('a mark that means nothing, %j, does nothing', (marks) => {
  const odd = made('Odd', [lasts({ marks, bonuses: [bonus(1, 'luck', 'saves')] })]);
  const table = fight([odd, made('Burn', [hurt('5', 'fire')])], [], {
    ash: { melee: 'club +30 (1d6)' },
  });
  table.casts('Ash', 'Odd', ['Ash']);
  table.casts('Ash', 'Burn', ['Ash']);
  table.turnOf('Ash');
  table.attack('Ash', 'Club', 'Cedar');
  table.roll(10);
  table.roll(4);
  expect([table.effects('Ash'), table.lost('Ash'), table.lost('Cedar')]).toEqual([['Odd'], 5, 4]);
});

test('every mark in the book is read as it was written', () => {
  const notLent = ['isMelee', 'isForBearer', PURSUER_MARK, STOCK_MARK, MARKS.extraAttack];
  const marks = bookSpells().flatMap(({ values }) => {
    const { action } = readSpell(ruleset, values());
    return [...effect.in(action), ...area.in(action)].flatMap((node) =>
      Object.entries(node.marks ?? {}),
    );
  });
  expect(marks.length).toBeGreaterThan(100);
  for (const [key, value] of marks.filter(([each]) => !notLent.includes(each)))
    expect([key, lentBy([{ marks: { [key]: value } }], key)]).toEqual([key, [value]]);
});
