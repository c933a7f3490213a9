import { describe, expect, test } from 'vitest';
import { capacityOf } from '../../../../../shared/actions/reading/capacity';
import { offersFor } from '../../../../../shared/app/offers';
import { bookSpells } from '../../../../../shared/games/edrilia/content/spells';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { isShown } from '../../../../../shared/kernel/forms/field';
import { holding } from '../../../../support/book';
import { Table } from '../../../../support/table';

const THREE = ['Birch', 'Cedar', 'Dell'];

function aiming(name, casterLevel = 9) {
  const table = holding(name, casterLevel, {}, { Cedar: {}, Dell: {} });
  const id = table.id('Ash');
  const offer = offersFor(table.world, id).find(({ label }) => label === name);
  const targets = table.ids(...THREE);
  return {
    table,
    offer,
    targets,
    field: (wanted) => offer.form.fields.find(({ key }) => key === wanted),
    refusal: (values) =>
      table.refusal({ type: 'act', id, offerId: offer.id, values: { targets, ...values } }),
  };
}

describe('the cast form', () => {
  test.each([
    ['Mage armor', 9, 'It takes one creature'],
    ['Hold person', 9, 'It takes one creature'],
    ['Command', 9, 'It takes one creature'],
    ['Haste', 7, 'It takes up to 7 creatures'],
    ['Remove paralysis', 9, 'It takes up to 4 creatures'],
    ['Scorching ray', 7, 'It takes up to 2 creatures'],
    ['Mass hold person', 13, undefined],
    ['Plane shift', 13, undefined],
    ['Sleep', 9, undefined],
    ['Fireball', 9, undefined],
  ])('of %s at level %i says: %s', (name, level, hint) =>
    expect(aiming(name, level).field('targets').hint).toBe(hint),
  );

  test('warns of too many, and refuses them', () => {
    const { offer, targets, refusal } = aiming('Hold person');
    const problem = 'Hold person takes one creature, and 3 are ticked';
    expect(offer.preview({ targets }).lines[0]).toBe(problem);
    expect(refusal()).toMatchObject({ message: `${problem}.`, field: 'targets' });
    expect(aiming('Haste', 3).refusal()).toBeUndefined();
  });

  test('offers the GM to overrule that only when there are too many', () => {
    const { field, targets } = aiming('Haste', 2);
    const isOffered = (count) => isShown(field('takesAll'), { targets: targets.slice(0, count) });
    expect([1, 2, 3].map(isOffered)).toEqual([false, false, true]);
    expect(field('takesAll').isRuling).toBe(true);
  });

  test('overruled, the spell takes them all, this once', () => {
    const { table, refusal } = aiming('Mage armor');
    table.cast('Ash', 'Mage armor', THREE, { takesAll: true });
    expect(THREE.map((name) => table.effects(name))).toEqual(THREE.map(() => ['Mage armor']));
    expect(table.log).toContain('Ash’s Mage armor is allowed 3 targets.');
    table.next(4);
    expect(refusal().field).toBe('targets');
  });

  test('only warns where the missiles are still to be shared out', () => {
    const { offer, targets, refusal } = aiming('Magic missile', 3);
    expect(offer.preview({ targets }).lines[0]).toContain('takes up to 2 creatures');
    expect(refusal()).toBeUndefined();
  });

  test('a shadow has the limit of what it copies', () => {
    const { refusal } = aiming('Shadow conjuration');
    expect(refusal({ copy: 'Acid arrow' }).field).toBe('targets');
    expect(refusal({ copy: 'Acid arrow', takesAll: true })).toBeUndefined();
  });
});

test('a ritual has the limit too', () => {
  const table = new Table('edrilia');
  const spell = { ...starterSpell('Mage armor'), ritual: true, book: 'spellbook' };
  table.add('Ash', { classes: [{ class: 'wizard', level: 5, ability: 16 }] }, [spell]);
  table.add('Birch');
  const cast = (values) => table.cast('Ash', 'Mage armor as a ritual', ['Ash', 'Birch'], values);
  expect(cast).toThrow('Mage armor takes one creature, and 2 are ticked.');
  cast({ takesAll: true });
  expect(table.effects('Birch')).toEqual(['Mage armor']);
});

test('a touch spell takes one creature, unless its text says more', () => {
  const reachesChosen = (action) =>
    action.some(({ kind, who }) => kind === 'targets' && who !== 'self');
  const limits = bookSpells()
    .map(({ values }) => values())
    .filter(({ range, area, action }) => range === 'touch' && !area && reachesChosen(action))
    .map(({ name, action }) => [name, capacityOf(action, 12)?.most ?? 'any number']);
  expect(limits.length).toBeGreaterThan(90);
  expect(Object.fromEntries(limits.filter(([, most]) => most !== 1))).toEqual({
    // At caster level 12. Etherealness and wind walk count the caster too.
    'Hide from animals': 12,
    'Hide from undead': 12,
    'Pass without trace': 12,
    'Shadow walk': 12,
    'Water walk': 12,
    'Protection from spells': 3,
    Status: 4,
    Etherealness: 5,
    'Wind walk': 5,
    // It is the seeds that are touched.
    'Fire seeds': 'any number',
    // They share its duration.
    'Water breathing': 'any number',
    // How many can come along is left to the GM.
    'Plane shift': 'any number',
    Teleport: 'any number',
  });
});
