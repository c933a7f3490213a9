import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reportOf } from '../../support/book';
import { castAt } from '../../support/casting';
import { planFor } from '../../support/imports';

function read(cells, { name = 'Hex', rulesetId } = {}) {
  const quoted = Object.values(cells).map((cell) => `"${cell.replaceAll('"', '""')}"`);
  const text = `Spell,Level,${Object.keys(cells).join()}\n${name},2,${quoted.join()}`;
  const { entries, preview } = planFor(text, { rulesetId });
  return { spell: entries[0].values, cast: preview.rows[0].casts[0], notes: preview.warnings };
}

describe('dice', () => {
  test.each([
    ['6D6', '6d6', '6d6'],
    ['4d6 fire and 2d6 cold', '4d6+2d6', '4d6+2d6'],
    ['1d6 per level (max 10d6)', '4d6', '10d6'],
    ['1d6/lvl max 10', '4d6', '10d6'],
    ['1d6/CL (max CL 10)', '4d6', '10d6'],
    ['2d6/level (20d6 max)', '8d6', '20d6'],
    ['CLd6', '4d6', '15d6'],
    ['1d6 x CL', '4d6', '15d6'],
    ['1d8/2 levels, maximum 5d8', '2d8', '5d8'],
    ['1d6 every other level', '2d6', '7d6'],
    ['2d4 per three caster levels', '2d4', '10d4'],
    ['(1d4+1)/2 levels (max 5)', '2d4+2', '5d4+5'],
    ['1d8+1/level (max +5)', '1d8+4', '1d8+5'],
    ['2d8 + caster level', '2d8+4', '2d8+15'],
    ['2d8+½ CL', '2d8+2', '2d8+7'],
    ['2d8+CL/2', '2d8+2', '2d8+7'],
    ['2d8+2xCL', '2d8+8', '2d8+30'],
    ['3d6 + 2 per level, max +20', '3d6+8', '3d6+20'],
    ['1d8+1d6/5 levels', '1d8', '1d8+3d6'],
    ['1d6/level+5', '4d6+5', '15d6+5'],
  ])('%s is cast as %s at level 4, and as %s at level 15', (Damage, low, high) => {
    const { spell, notes } = read({ Damage });
    expect([castAt(spell, 4).formula, castAt(spell, 15).formula, notes]).toEqual([low, high, []]);
  });

  test('that come only with levels are rolled at least once', () => {
    expect(castAt(read({ Damage: '1d6/3 levels' }).spell, 2).formula).toBe('1d6');
  });

  test.each([
    [{ Damage: 'heals 2d8+3' }, 5],
    [{ Damage: '2d8+3 (heal)' }, 5],
    [{ Damage: 'Cure 1d8+1/lvl' }, 5],
    [{ Healing: '2d8+3' }, 5],
    [{ Damage: '2d8+3 cold damage' }, -5],
    [{ Damage: '10/level (max 30)' }, -30],
  ])('%o changes hit points by %i', (cells, change) => {
    expect(castAt(read(cells).spell, 4).change).toBe(change);
  });

  test.each([
    '3d6+Int',
    '1d6/round',
    '1d4 Con damage',
    '5d6 (10d6 vs undead)',
    '1d6 per level above 5th',
    '1d6/level (min 3d6)',
    '2d6/level (max 10)',
    '2d6/level (max 15d6)',
    '1d6/level + 1/level',
    '3 x (1d4+1)',
    '1d6/2',
    '1-6',
    'see text',
  ])('%s is named, and neither a part of it nor the starter’s is rolled', (Damage) => {
    const { spell, notes } = read({ Damage }, { name: 'Fireball' });
    expect(notes).toEqual([`Fireball: the damage “${Damage}” is not read, so nothing is rolled.`]);
    expect(castAt(spell, 5)).toMatchObject({ formula: null, change: 0 });
  });

  test('any fixed part, step and cap are cast as written', () => {
    const small = fc.integer({ min: 1, max: 4 });
    const level = fc.integer({ min: 1, max: 20 });
    fc.assert(
      fc.property(small, small, small, small, level, (dice, step, levels, most, casterLevel) => {
        const { spell } = read({
          Damage: `${dice}d6+${step}/${levels} levels (max +${most * step})`,
        });
        const steps = Math.min(most, Math.floor(casterLevel / levels));
        expect(castAt(spell, casterLevel).change).toBe(-dice - step * steps);
      }),
      { numRuns: 40 },
    );
  });

  test.each(['spell-law', 'adventures-edge', 'adventum'])(
    'that grow are named in %s, whose spells do not',
    (rulesetId) => {
      const { cast, notes } = read({ Damage: '3d6+2/level' }, { rulesetId });
      expect(cast).not.toContain('3d6');
      expect(notes).toContain('Hex: the damage “3d6+2/level” is not read, so nothing is rolled.');
    },
  );
});

describe('a save against 8 damage', () => {
  test.each([
    ['Ref. 1/2', -4],
    ['REF ½', -4],
    ['Fort halved', -4],
    ['Reflex (half)', -4],
    ['Will for half damage', -4],
    ['Will neg.', 0],
    ['None', -8],
  ])('%s leaves %i', (Save, change) => {
    const { spell, notes } = read({ Damage: '8d6', Save });
    expect([castAt(spell, 5, { saves: true }).change, notes]).toEqual([change, []]);
  });

  test.each([
    ['Dex half', '“Dex half” is not read'],
    ['Reflex 1/4', '“1/4” is left to you'],
    ['Reflex half or Will negates', '“or will negates” is left to you'],
    ['Reflex', 'does not say what a save does'],
  ])('%s is named', (Save, note) => {
    expect(read({ Damage: '8d6', Save }).notes[0]).toContain(note);
  });
});

describe('a duration', () => {
  test.each([
    ['1 rd/lvl', '1 round per level'],
    ['CL rounds', '1 round per level'],
    ['10 min./level (D)', '10 minutes per level'],
    ['2 rounds per three levels', '2 rounds per 3 levels'],
    ['one minute', '1 minute'],
  ])('%s is %s', (Duration, words) => {
    expect(read({ Duration })).toMatchObject({ cast: `${words}, close range`, notes: [] });
  });

  test.each(['1d4 rounds', '1 round + 1 round/level', '1 round/level (max 10)', '1.5 hours', '3'])(
    '%s is named, and neither a part of it nor the starter’s is timed',
    (Duration) => {
      const { spell, notes } = read({ Duration }, { name: 'Haste' });
      expect([reportOf(spell).rounds, notes]).toEqual([
        null,
        [`Haste: the duration “${Duration}” is not read, so it is not timed.`],
      ]);
    },
  );
});

describe('a starter', () => {
  test('that is instant still times the condition that it leaves', () => {
    const { spell } = read({ Damage: '2d8', Duration: 'Instant' }, { name: 'Sound burst' });
    const { table } = castAt(spell, 5);
    expect(table.effects('Target')).toHaveLength(1);
    table.next(2);
    expect(table.effects('Target')).toEqual([]);
  });

  test.each([
    ['True strike', { Duration: 'see text' }, { rounds: 1 }],
    ['Grease', { Save: 'see text' }, { save: 'reflex' }],
    ['Meteor swarm', { Save: 'none or Reflex half, see text' }, { save: 'reflex', onSave: 'half' }],
  ])('such as %s stands where a cell points to its text', (name, cells, kept) => {
    const { spell, notes } = read(cells, { name });
    expect(reportOf(spell)).toMatchObject(kept);
    expect(notes).toEqual([expect.stringContaining('is not read, so the library’s stands')]);
  });
});

test.each(['30 m', '10 ft/level', '30 ft + 5 ft/level'])('the range %s is named', (Range) => {
  expect(read({ Range }).notes).toEqual([
    `Hex: the range “${Range}” is not read, so its range is close.`,
  ]);
});

test.each([
  ['bless ×2', { name: 'Bless', uses: 2 }],
  ['2x bless', { name: 'Bless', uses: 2 }],
  ['bless (3/day)', { name: 'Bless', uses: 3 }],
  ['doom DC15', { name: 'Doom', extraDc: 1 }],
  ['hold person [DC 17, x2]', { name: 'Hold person', level: 2, extraDc: 2, uses: 2 }],
  ['Cure Light Wounds, Mass (2)', { name: 'Mass cure light wounds', uses: 2 }],
])('a cleric with Wis 16 lists %s', (cell, spell) => {
  const [{ spells }] = planFor(`Name,HP,Class,Wis,Spells\nOda,9,Cleric 9,16,"${cell}"`).entries;
  expect(spells).toMatchObject([spell]);
});
