import { beforeEach, describe, expect, test } from 'vitest';
import { starters, summonedCreatures } from '../../../../shared/games/edrilia/content/starters';
import {
  MONSTER_LISTS,
  NATURE_LISTS,
  TAKES_A_TEMPLATE,
} from '../../../../shared/games/edrilia/content/starters/summoning-lists';
import { nameOf } from '../../../../shared/kernel/model/entry';
import { hasPsrd, PSRD_ABSENT, psrdFile } from '../../importers/psrd-reference';

const LISTED = [...MONSTER_LISTS, ...NATURE_LISTS].flat();
const SUMMONED = summonedCreatures().map(({ values }) => values);

describe('the summoning lists', () => {
  test.each([
    ['summon monster', MONSTER_LISTS],
    ['summon nature’s ally', NATURE_LISTS],
  ])('of %s have nine levels, and no name twice', (_spell, lists) => {
    expect(lists.map((list) => list.length > 0)).toEqual(Array(9).fill(true));
    expect(lists.flat()).toEqual([...new Set(lists.flat())]);
  });

  test('name only starters', () => {
    const names = starters()
      .filter(({ kind }) => kind === 'creature')
      .map(nameOf);
    expect(LISTED.filter((name) => !names.includes(name))).toEqual([]);
  });

  test('name every creature that is there to be summoned', () => {
    expect(SUMMONED.filter(({ name }) => !LISTED.includes(String(name)))).toEqual([]);
  });

  test('give a template only to what summon monster calls', () => {
    expect(MONSTER_LISTS.flat()).toEqual(expect.arrayContaining(TAKES_A_TEMPLATE));
  });
});

type Source = Record<string, string>;

const wordsOf = (name: string) => name.split(/,? /).toSorted().join(' ');
const numberIn = (text: string) => Number(/-?\d+/.exec(text.replace('–', '-'))?.[0]);

/** "Wolf, Dire" is "Dire Wolf", and "Demon, Babau" is "Babau". A variant has its kind's record. */
function recordOf(records: Source[], starter: string): Source {
  const name = starter
    .replace(/^\w+ Mephit$/, 'Mephit')
    .replace(/^Giant \w+ Ant$/, 'Giant Ant')
    .replace(/^Ape$/, 'Gorilla');
  const found =
    records.find((record) => wordsOf(record.name) === wordsOf(name)) ??
    records.find((record) => record.name.endsWith(`, ${name}`));
  if (!found) throw new Error(`The Bestiary has no ${name}.`);
  return found;
}

/** The first bonus of each attack, and those that follow it after slashes. */
function bonusesIn(...lines: unknown[]): number[][] {
  const text = lines
    .join(' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&[mn]dash;|[–—]/g, '-');
  return [...text.matchAll(/ ([+-]\d+(?:\/[+-]\d+)*)(?: melee| ranged| touch)* ?\(/g)].map(
    ([, bonuses]) => bonuses.split('/').map(Number),
  );
}

describe('against the Bestiary', () => {
  beforeEach(({ skip }) => skip(!hasPsrd, PSRD_ABSENT));
  const records = hasPsrd ? (psrdFile('bestiary') as Source[]).filter(({ hp }) => hp) : [];

  test.each(SUMMONED)('$name has its hit points, AC, saves and attack bonuses', (creature) => {
    const record = recordOf(records, String(creature.name));
    // A drone has the advanced template: +2 to each ability modifier, and +2 natural armor.
    const step = creature.name === 'Giant Drone Ant' ? 2 : 0;
    expect(creature).toMatchObject({
      maxHp: numberIn(record.hp) + step * numberIn(record.hp.split('(')[1]),
      ac: numberIn(record.ac) + 2 * step,
      touchAc: numberIn(record.ac.split('touch')[1]) + step,
      fortitude: numberIn(record.fortitude) + step,
      reflex: numberIn(record.reflex) + step,
      will: numberIn(record.will) + step,
    });

    const printed = bonusesIn(record.melee, record.ranged).map((attack) =>
      attack.map((bonus) => bonus + step),
    );
    expect(printed).not.toEqual([]);
    // A worker has the soldier's bite, and no sting.
    expect(bonusesIn(creature.melee, creature.ranged)).toEqual(
      creature.name === 'Giant Worker Ant' ? printed.slice(0, 1) : printed,
    );
  });
});
