import { expect, test } from 'vitest';
import { completions, mentions } from '../../renderer/gm/actions/phrases';
import { byFirstLetter, countElsewhere, namedFirst } from '../../renderer/gm/library/filtering';
import { matching } from '../../renderer/ui/picker';

const NAMES = [
  ...['Ant, Giant', 'Archon, Hound', 'Elemental, Small Fire'],
  ...['Giant Spider Queen', 'Giant, Hill', 'Spider, Giant'],
];
const completed = (typed) =>
  completions(
    typed,
    NAMES.map((label) => ({ id: label, label })),
  ).map(({ label }) => label);

test.each([
  ['hound archon', 'Archon, Hound'],
  ['archon hound', 'Archon, Hound'],
  ['giant spider', 'Spider, Giant'],
  ['small fire elemental', 'Elemental, Small Fire'],
])('“%s” puts %s first, in adding and in searching', (typed, name) => {
  const rows = NAMES.map((label) => ({ name: label }));
  const matches = matching(typed, rows, (row) => row.name);
  expect(namedFirst(typed, matches)[0].name).toBe(name);
  expect(completed(typed)[0]).toBe(name);
});

test('a turned name can be begun or plural, and follows names that begin so', () => {
  expect(completed('hound ar')).toEqual(['Archon, Hound']);
  expect(completed('hound archons')).toEqual(['Archon, Hound']);
  expect(completed('gia')).toEqual([
    'Giant Spider Queen',
    'Giant, Hill',
    'Ant, Giant',
    'Spider, Giant',
  ]);
});

test.each([
  ['spider', ['Giant Spider']],
  ['silv', ['Dragon, Metallic, Silver, Young']],
  ['giant', []],
  ['ider', []],
])('“%s” is mentioned, short of being completed, by %j', (typed, labels) => {
  const options = ['Giant Spider', 'Dragon, Metallic, Silver, Young'].map((label) => ({
    id: label,
    label,
  }));
  expect(mentions(typed, options).map(({ label }) => label)).toEqual(labels);
});

test('one letter finds the names that have it, and those that begin with it lead', () => {
  const rows = ['Bugbear', 'Goblin', 'Imp', 'Ogre', 'gnoll'].map((name) => ({ name }));
  const found = byFirstLetter('G', rows).map(({ name }) => name);
  expect(found).toEqual(['Goblin', 'gnoll', 'Bugbear', 'Ogre']);
});

test.each([
  ['fireball', 2],
  ['fire', 0],
  ['', 0],
  ['frost', 0],
])('a search of the creatures for “%s” points to %i spells', (typed, count) => {
  const found = [{ kind: 'creature', name: 'Fire Beetle, Small' }];
  const spells = ['Fireball', 'Delayed blast fireball'].map((name) => ({ kind: 'spell', name }));
  expect(countElsewhere(typed, 'creature', found, [...found, ...spells])).toBe(count);
});
