import { describe, expect, test } from 'vitest';
import { offersFor } from '../../../../../shared/app/offers';
import { holding } from '../../../../support/book';
import { casting } from '../../../../support/book-casting';
import { needed } from '../../../../support/table';

function copying(name, copy, targets = ['Birch'], birch = {}) {
  const table = holding(name, 10, birch, { Cedar: {} });
  table.act('Ash', name, { copy, targets: table.ids(...targets) });
  return table;
}

function copiesOf(name) {
  const table = holding(name, 10);
  const { fields } = offersFor(table.world, table.id('Ash')).find(
    ({ label }) => label === name,
  ).form;
  return fields.find(({ key }) => key === 'copy').options.map(({ id }) => id);
}

describe('shadow evocation', () => {
  test('deals a fifth to a disbeliever, on top of the save, at its own DC', () => {
    const table = copying('Shadow evocation', 'Fireball', ['Birch', 'Cedar']);
    expect(needed(table.asked)).toBe(15);
    table.roll(20, 1);
    expect([table.title, needed(table.asked)]).toEqual([
      'Reflex saves against Shadow evocation (fireball)',
      15,
    ]);
    table.roll(20, 1);
    expect(table.amounts).toEqual(['10d6']);
    table.total(40);
    expect([table.lost('Birch'), table.lost('Cedar')]).toEqual([4, 40]);
  });

  test('deals three fifths in its greater form, also by rays', () => {
    const table = copying('Greater shadow evocation', 'Scorching ray');
    table.roll(20);
    table.roll(15, 15);
    table.answer({ rolls: [{ total: 10 }, { total: 10 }] });
    expect(table.lost('Birch')).toBe(12);
  });

  test('does nothing to a disbeliever if it deals no damage', () => {
    const table = copying('Shadow evocation', 'Flare');
    table.roll(20);
    table.roll(1);
    expect([table.question, table.effects('Birch')]).toEqual([null, []]);
  });

  test('copies a wizard’s evocations of up to level 4', () => {
    const names = copiesOf('Shadow evocation');
    expect(
      ['Wall of fire', 'Cone of cold', 'Searing light'].map((name) => names.includes(name)),
    ).toEqual([true, false, false]);
  });
});

describe('shadow conjuration', () => {
  test.each([
    [80, false],
    [81, true],
  ])('works on a disbeliever one time in five: %i', (face, works) => {
    const table = copying('Shadow conjuration', 'Stinking cloud');
    table.roll(20);
    table.roll(1);
    table.roll(face);
    while (table.question) table.answer();
    expect(table.has('Birch', 'nauseated')).toBe(works);
  });

  test('asks no second Will save of one who has seen through its area', () => {
    const table = copying('Shadow conjuration', 'Stinking cloud');
    table.roll(20);
    table.roll(20);
    while (!table.question) table.next();
    expect(table.title).toMatch(/^Fortitude/);
  });

  test('allows spell resistance against what otherwise has none', () => {
    const table = copying('Shadow conjuration', 'Acid arrow', ['Birch'], { defences: 'SR 15' });
    expect(table.title).toMatch(/^Spell resistance/);
  });

  test('asks no save of whom it helps', () => {
    expect(copying('Shadow conjuration', 'Mage armor', ['Ash']).question).toBeNull();
  });

  test('copies no teleportation', () => {
    expect(copiesOf('Shades')).toContain('Web');
    expect(copiesOf('Shades')).not.toContain('Dimension door');
  });

  test.each(['Shades', 'Greater shadow evocation'])('%s runs as each of its copies', (name) => {
    for (const copy of copiesOf(name)) {
      const table = copying(name, copy);
      while (table.question) {
        if (table.title.startsWith('Will to')) table.roll(20);
        else table.answer(table.question.options && { choice: table.question.options.at(-1).id });
      }
      expect(table.log.join(), copy).not.toMatch(/NaN|undefined/);
    }
  });
});

test('anyone can be given a save to disbelieve an image', () => {
  const table = casting('Major image', 5, []);
  table.act('Ash', 'Major image: Will to disbelieve', { targets: table.ids('Birch') });
  expect([table.asked.label, needed(table.asked)]).toEqual(['Birch', 13]);
});

test.each(['Color spray', 'Hypnotic pattern', 'Rainbow pattern', 'Scintillating pattern'])(
  '%s spares the blind',
  (name) => {
    const table = holding(name, 15, { hitDice: '1d8' });
    table.afflict('Birch', 'Blinded');
    table.cast('Ash', name, ['Birch']);
    expect([table.question, table.effects('Birch')]).toEqual([null, ['Blinded']]);
  },
);

test.each([
  [20, false],
  [1, true],
])('silence on a foe who rolls %i hushes those around: %s', (face, isSilent) => {
  const table = casting('Silence', 3, ['Birch', 'Cedar'], {}, { Cedar: {} });
  table.choose('On a creature');
  table.choose('Cedar');
  expect(table.question.rolls.map(({ label }) => label)).toEqual(['Cedar']);
  table.roll(face);
  expect(['Birch', 'Cedar'].map((name) => table.has(name, 'silenced'))).toEqual([
    isSilent,
    isSilent,
  ]);
});

test('an invisibility sphere is lost by whoever leaves it', () => {
  const table = casting('Invisibility sphere', 5, ['Ash', 'Birch'], { side: 'foes' });
  table.choose('Ash');
  table.act('Ash', 'Who is in Invisibility sphere', { targets: table.ids('Ash') });
  expect(['Ash', 'Birch'].map((name) => table.has(name, 'invisible'))).toEqual([true, false]);
});

test('mass invisibility ends for all with one attack', () => {
  const table = casting(
    'Mass invisibility',
    13,
    ['Birch', 'Cedar'],
    { melee: 'club +5 (1d6)' },
    { Cedar: {} },
  );
  table.next();
  table.attack('Birch', 'Club', 'Ash');
  table.roll(1);
  expect(table.has('Cedar', 'invisible')).toBe(false);
});

test('mislead’s double goes 3 rounds after concentration, and its invisibility stays', () => {
  const table = casting('Mislead', 11, []);
  table.act('Ash', 'Stop concentrating');
  table.next(6);
  expect(table.effects('Ash')).toEqual(['Invisible']);
});

test('the caster of a projected image is blind while using its senses', () => {
  const table = casting('Project image', 13, []);
  table.act('Ash', 'Double: Switch senses');
  expect([table.has('Ash', 'blinded'), table.has('Ash', 'deafened')]).toEqual([true, true]);
  table.act('Ash', 'Double: Switch senses');
  expect(table.has('Ash', 'blinded')).toBe(false);
});

test('a nightmare’s save goes by what the caster knows and holds', () => {
  const table = holding('Nightmare', 9);
  table.run({ type: 'endFight' });
  table.cast('Ash', 'Nightmare', ['Birch']);
  table.choose(table.options[0], { factor0: '2', factor1: '3' });
  expect(table.bonuses).toEqual([-5]);
});
