import { describe, expect, test } from 'vitest';
import { offersFor } from '../../../../shared/app/offers';
import { Table } from '../../../support/table';

const ZAP = { name: 'Zap', range: 'sight', parts: [{ name: 'Spark', does: 'damage', dice: '6' }] };

/** Witch (Clever 4, armor 2) is up. Ogre has armor 1 and 20 of 30 hit points; Imp has none. */
function glassworks(spell = ZAP) {
  const table = new Table('adventum');
  table.add('Witch', { side: 'party', maxHp: 20, clever: 4, armor: 2, xp: 7 }, [spell]);
  table.add('Ogre', { maxHp: 30, armor: 1 });
  table.add('Imp', { maxHp: 20 });
  table.act('Ogre', 'Edit numbers', { hp: 20 });
  table.start({ Witch: 20, Ogre: 10, Imp: 5 });
  return table;
}

function snagged() {
  const table = glassworks();
  table.cast('Witch', 'Zap', ['Ogre']);
  table.roll(8);
  return table;
}

const hps = (table) => ['Witch', 'Ogre', 'Imp'].map((name) => table.hp(name));

describe('casting', () => {
  test.each([
    [1, 'Damage from Arcane Burn'],
    [2, 'Damage from Arcane Burn'],
    [3, 'A snag'],
    [12, 'A snag'],
    [13, null],
    [20, null],
  ])('a %i with Clever 4 leads to %j', (face, title) => {
    const table = glassworks();
    table.cast('Witch', 'Zap', ['Ogre']);
    table.roll(face);
    expect([table.title, table.log.some((line) => line.includes('crit'))]).toEqual([
      title,
      face === 20,
    ]);
  });

  test('difficulty is a preset or any number', () => {
    const { options } = glassworks()
      .offer('Witch', 'Zap')
      .fields.find(({ key }) => key === 'preset');
    expect(options.map(({ label }) => label)).toEqual([
      'Normal (+0)',
      'Basic (+6)',
      'Simple (+4)',
      'Impossible (−10)',
      'Another number',
    ]);
    const table = glassworks();
    table.cast('Witch', 'Zap', ['Ogre'], { preset: 'other', difficulty: -3 });
    table.roll(15);
    expect(table.title).toBe('A snag');
  });

  test('a failure burns through armor, and the spell does not go off', () => {
    const table = glassworks();
    table.cast('Witch', 'Zap', ['Ogre']);
    table.roll(1);
    table.roll(3);
    expect(hps(table)).toEqual([17, 20, 20]);
  });

  test.each([
    [true, 15],
    [false, 14],
  ])('with armor subtracted (%s) the spell leaves %i', (armorSubtracts, hp) => {
    const table = glassworks();
    table.houseRules({ armorSubtracts });
    table.cast('Witch', 'Zap', ['Ogre']);
    table.roll(13);
    expect(table.hp('Ogre')).toBe(hp);
  });

  test('amnesia bars the spell until meditation, and a rest is not enough', () => {
    const table = snagged();
    table.choose('Arcane Amnesia');
    table.run({ type: 'endFight' });
    table.run({ type: 'rest' });
    expect([table.hp('Ogre'), table.offer('Witch', 'Zap').blocked]).toEqual([
      15,
      'Forgotten until they meditate',
    ]);
    table.act('Witch', 'Meditate');
    expect(table.offer('Witch', 'Zap').blocked).toBeNull();
  });
});

describe('side effects', () => {
  const closest = (name) => (table) => table.answer({ values: { closest: table.id(name) } });
  const roll = (face) => (table) => table.roll(face);

  test.each([
    [
      'Light',
      [roll(1), (table) => table.answer({ values: { colour: 'green' } })],
      [20, 15, 20],
      ['Glowing green · 60 minutes'],
    ],
    ['Unintended Healing', [roll(2), roll(4)], [20, 19, 20], []],
    ['Arcane Burn', [roll(3), roll(2)], [18, 15, 20], []],
    ['Misdirection', [roll(4), closest('Imp')], [20, 20, 14], []],
    ['Second target', [roll(5), closest('Imp')], [20, 15, 14], []],
    [
      'Complex, chained',
      [roll(6), roll(6), roll(3), roll(5), roll(3), closest('Witch'), roll(1), roll(2)],
      [13, 15, 20],
      [],
    ],
  ])('%s', (_name, answers, after, chips) => {
    const table = snagged();
    table.choose('A side effect');
    for (const answer of answers) answer(table);
    expect([table.question, hps(table), table.chips('Witch')]).toEqual([null, after, chips]);
  });

  test.each([
    ['Second target', 5, ['Ogre'], [20, 15, 14]],
    ['Second target, with every foe hit already,', 5, ['Ogre', 'Imp'], [16, 15, 14]],
  ])('with no map, %s takes the caster only as the last one left', (_name, face, aim, after) => {
    const table = glassworks();
    table.cast('Witch', 'Zap', aim);
    table.roll(8);
    table.choose('A side effect');
    table.roll(face);
    table.answer();
    expect(hps(table)).toEqual(after);
  });

  test('Unintended Healing comes after the damage, so it mends a target who was unhurt', () => {
    const table = glassworks();
    table.cast('Witch', 'Zap', ['Imp']);
    table.roll(8);
    table.choose('A side effect');
    table.roll(2);
    table.roll(4);
    expect(table.hp('Imp')).toBe(20 - 6 + 4);
  });

  test('as a quirk, the healing comes last too', () => {
    const table = glassworks({ ...ZAP, quirks: [{ label: 'Healing', does: 'heal', dice: '1d4' }] });
    table.cast('Witch', 'Zap', ['Imp']);
    table.roll(15);
    table.roll(3);
    expect(table.hp('Imp')).toBe(20 - 6 + 3);
  });

  test.each([
    [15, 'Side effect', '2 to roll'],
    [1, 'Damage from Arcane Burn', undefined],
  ])('as a quirk, Complex owes two rolls if the spell goes off: a %i', (face, title, hint) => {
    const table = glassworks({ ...ZAP, quirks: [{ label: 'Complex', does: 'complex' }] });
    table.cast('Witch', 'Zap', ['Ogre']);
    table.roll(face);
    expect([table.title, table.question.hint]).toEqual([title, hint]);
  });

  test('a table of nothing but Complex still comes to an end', () => {
    const table = glassworks({ ...ZAP, wild: true });
    table.houseRules({ sideEffects: [{ from: 1, to: 6, label: 'Again', does: 'complex' }] });
    table.run({ type: 'setDice', side: 'party', mode: 'auto' });
    table.cast('Witch', 'Zap', ['Ogre'], { attribute: 20 });
    expect([table.question, table.hp('Ogre')]).toEqual([null, 15]);
  });

  test.each([1, 20])('a wild spell has one whatever the roll, here %i', (face) => {
    const table = glassworks({ ...ZAP, wild: true });
    table.cast('Witch', 'Zap', ['Ogre']);
    table.roll(face);
    expect(table.title).toBe('Side effect');
  });

  test('as a quirk, the Burn hits the target', () => {
    const table = glassworks({
      ...ZAP,
      quirks: [{ label: 'Arcane Burn', does: 'burn', dice: '1d4' }],
    });
    table.cast('Witch', 'Zap', ['Ogre']);
    table.roll(15);
    table.roll(4);
    expect(hps(table)).toEqual([20, 11, 20]);
  });

  test('as a quirk, Misdirection waits for the next spell', () => {
    const table = glassworks({ ...ZAP, quirks: [{ label: 'Misdirection', does: 'misdirect' }] });
    table.cast('Witch', 'Zap', ['Ogre']);
    table.roll(15);
    expect(hps(table)).toEqual([20, 15, 20]);
    table.cast('Witch', 'Zap', ['Ogre']);
    table.roll(15);
    closest('Imp')(table);
    expect(hps(table)).toEqual([20, 15, 14]);
  });
});

describe('effects', () => {
  function landed(...parts) {
    const table = glassworks({ ...ZAP, parts });
    table.cast('Witch', 'Zap', ['Ogre']);
    table.roll(15);
    return table;
  }
  function atLeisure() {
    const table = glassworks();
    table.run({ type: 'endFight' });
    return table;
  }
  const warningsOf = (part) => {
    const table = atLeisure();
    return offersFor(table.world, table.id('Witch'))
      .find(({ label }) => label === 'Extract an effect')
      .preview({ name: 'Aura', ...part }).lines;
  };

  test.each([
    ['damage', 20 - (5 - 1)],
    ['healing', 20 + 5],
  ])('a passive one rolls its %s as it lands, and lasts an hour', (does, hp) => {
    const table = landed({ name: 'Aura', does, dice: '1d6', passive: true });
    table.roll(5);
    expect([table.hp('Ogre'), table.chips('Ogre')]).toEqual([hp, ['Aura · 60 minutes']]);
  });

  test.each(['damage', 'healing', 'ward'])('%s with no dice is refused before any XP', (does) => {
    const table = atLeisure();
    expect(() => table.act('Witch', 'Extract an effect', { name: 'Dud', does })).toThrow(
      'Type its dice',
    );
    expect(table.world.sheet(table.id('Witch')).stats.xp).toBe(7);
  });

  test.each([
    [{ does: 'damage', dice: '1d6', passive: true }, [expect.stringContaining('its dice once')]],
    [{ does: 'other' }, ['Aura is for the AL to apply']],
    [{ does: 'damage', dice: '1d6' }, []],
    [{ does: 'ward', dice: '1d6', passive: true }, []],
  ])('the form says what of %j is left to the AL', (part, lines) => {
    expect(warningsOf(part)).toEqual(lines);
  });

  test('one that reached a spell with no dice says so as it lands', () => {
    const table = landed({ name: 'Dud', does: 'damage' });
    expect([table.hp('Ogre'), table.log.at(-1)]).toEqual([
      20,
      'Dud has no dice, so it is for the AL to apply.',
    ]);
  });

  test('a ward is shown as a boon', () => {
    const { chips } = landed({ name: 'Chalk', does: 'ward', dice: '1d4' }).row('Ogre');
    expect(chips.map(({ tone }) => tone)).toEqual(['good']);
  });

  test('two different wards in one spell both count', () => {
    const table = landed(
      { name: 'Chalk', does: 'ward', dice: '1d4' },
      { name: 'Mirror', does: 'ward', dice: '1d6' },
    );
    table.harm('damage', 10, 'Ogre', { traits: ['magical'] });
    table.roll(2, 3);
    expect(table.hp('Ogre')).toBe(20 - (10 - 2 - 3 - 1));
  });
});

describe('crafting', () => {
  function crafting(range = 'touch') {
    const table = glassworks();
    table.run({ type: 'endFight' });
    table.act('Witch', 'Extract an effect', {
      name: 'Puny Wizard!',
      tier: 4,
      does: 'ward',
      dice: '1d6',
    });
    table.act('Witch', 'Craft a spell', { name: 'Ward', range, effects: ['0'] });
    return table;
  }
  const crafted = (table) => table.details('Witch').spells[1]?.summary;

  test('a natural 20 on a success is flagged as a crit', () => {
    const table = crafting();
    table.roll(20);
    expect(table.log).toContain('Witch crafts Ward: a success, and a crit, for the AL to judge!');
  });

  test('example: the ward, with an 8 and a Quirky 2', () => {
    const table = crafting();
    table.roll(8);
    expect([
      table.entries.findLast(({ rolls }) => rolls.length > 0).rolls[0].total,
      table.options,
    ]).toEqual([7, ['Quirky', 'Wild']]);
    table.choose('Quirky');
    table.roll(2);
    expect(crafted(table)).toBe(
      'Touch · Puny Wizard! (1d6 off each magical hit) · quirk: Unintended Healing 1d4',
    );

    table.cast('Witch', 'Ward', ['Ogre']);
    table.roll(15);
    table.roll(3);
    expect(table.hp('Ogre')).toBe(23);
    table.harm('damage', 9, 'Ogre', { traits: ['magical'] });
    table.roll(5);
    table.hurt(4, 'Ogre');
    expect(table.hp('Ogre')).toBe(23 - (9 - 5 - 1) - (4 - 1));
    table.run({ type: 'passTime', length: 1, unit: 'hours' });
    expect(table.effects('Ogre')).toEqual([]);
  });

  test.each([
    ['thrown', 'Touch'],
    ['sight', 'Thrown'],
    ['remote', 'Sight'],
  ])('Reduced takes %s to %s', (range, shorter) => {
    const table = crafting(range);
    table.roll(15);
    table.choose('Reduced');
    expect(crafted(table).split(' · ')[0]).toBe(shorter);
  });

  test.each([
    ['Reduced', 'Flaw: Reduced. Ward goes from Sight to Thrown.'],
    ['Wild', 'Flaw: Wild. Ward has a side effect on every casting.'],
  ])('the flaw %s is logged', (flaw, line) => {
    const table = crafting('sight');
    table.roll(15);
    table.choose(flaw);
    expect(table.log).toContain(line);
  });

  test.each([
    [7, undefined],
    [18, 'Touch · Puny Wizard! (1d6 off each magical hit)'],
  ])('a %i gives %j, and spends 5 XP and the week', (face, spell) => {
    const table = crafting();
    table.roll(face);
    expect([crafted(table), table.offer('Witch', 'Extract an effect').blocked]).toEqual([
      spell,
      'Has only 2 XP',
    ]);
    table.run({ type: 'passTime', length: 6, unit: 'days' });
    expect(table.offer('Witch', 'Craft a spell').blocked).toBe('Has crafted this week');
    table.run({ type: 'passTime', length: 1, unit: 'days' });
    expect(table.offer('Witch', 'Craft a spell').blocked).toBeNull();
  });
});
