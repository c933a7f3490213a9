import { describe, expect, test } from 'vitest';
import { pieces } from '../../../renderer/gm/library/rollables';
import { xpOf } from '../../../shared/games/edrilia/content/library/challenge';
import { fourInOrder, Table } from '../../support/table';

describe('the encounter builder', () => {
  test.each([
    ['1/8', 50],
    ['1/2', 200],
    ['1', 400],
    ['2', 600],
    ['7', 3200],
    ['16', 76_800],
    ['25', 1_638_400],
  ])('CR %s is %i XP', (cr, xp) => {
    expect(xpOf(cr)).toBe(xp);
  });

  test.each([
    [4, 'challenging for a party level of 3'],
    [3, 'hard for a party level of 2'],
    [6, 'average for a party level of 4'],
  ])('weighs two foes of CR 2 against %i characters of level 3', (count, verdict) => {
    const table = new Table('edrilia');
    table.add('Hero', { side: 'party', characterLevel: 3, count });
    table.add('Brute', { cr: '2', count: 2 });
    expect(table.view.encounter.weight).toBe(`CR 4 · 1,200 XP · ${verdict}`);
  });

  test('rolls hit points for each copy when asked', () => {
    const faces = [1, 2, 8, 8];
    const table = new Table('edrilia', () => faces.shift());
    table.add('Brute', { maxHp: 12, hitDice: '2d8+3', count: 2, rollHp: true });
    table.add('Plain', { maxHp: 12, hitDice: '2d8+3' });
    expect(table.view.rows.map(({ maxHp }) => maxHp)).toEqual([6, 19, 12]);
  });
});

test('a stat block’s dice and bonuses roll, and its other numbers do not', () => {
  const text = 'AC 16 (+2 armor, +2 Dex); Will –1; Melee +1 dagger +7/+2 (1d4–1/19–20)';
  expect(pieces(text).flatMap(({ formula }) => formula ?? [])).toEqual([
    'd20–1',
    'd20+7',
    'd20+2',
    '1d4–1',
  ]);
});

describe('the recap', () => {
  function written(audience) {
    const table = new Table('edrilia');
    table.add('# *Ash* [x](y) <b>', { side: 'party', maxHp: 20 });
    table.add('Lurker', { hidden: true, maxHp: 20 });
    table.start({ '# *Ash* [x](y) <b>': 20, Lurker: 10 });
    table.next(2);
    table.hurt(3, '# *Ash* [x](y) <b>');
    table.hurt(4, 'Lurker');
    return table.recap(audience);
  }

  test('keeps Markdown in a name as text, under the round that it happened in', () => {
    expect(written('gm')).toMatch(/^# Test\n\n## First encounter\n/);
    expect(written('gm')).toContain(String.raw`### Round 2

- \# \*Ash\* \[x\](y) \<b\> takes 3`);
  });

  test('keeps an encounter that was played and deleted, and not one that was only prepared', () => {
    const table = fourInOrder();
    table.hurt(3, 'Ash');
    const [played] = table.view.encounters;
    table.run({ type: 'addEncounter', name: 'Scrapped' });
    table.add('Ogre');
    const scrapped = table.view.encounter;
    table.run({ type: 'addEncounter', name: 'Next' });
    for (const { id } of [played, scrapped]) table.run({ type: 'removeEncounter', id });
    expect(table.recap('gm')).toMatch(/## First encounter[^]*Ash takes 3 damage/);
    expect(table.recap('gm')).not.toMatch(/Scrapped|Ogre/);
    expect(table.recap('players')).toContain('Ash is hit');
  });

  test('tells the players nothing of someone hidden', () => {
    expect(written('gm')).toContain('Lurker takes 4');
    expect(written('players')).toContain('Ash');
    expect(written('players')).not.toMatch(/Lurker|First encounter/);
  });
});
