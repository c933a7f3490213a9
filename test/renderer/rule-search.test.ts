import { expect, test } from 'vitest';
import { mentionsAll } from '../../renderer/gm/rules/search';

test.each([
  ['armor', 'Leather armour'],
  ['Armour', 'ARMOR is subtracted'],
  ['armou', 'Ignores armor'],
  ['defence bonus', 'Meets the Defense Bonus'],
  ['color', 'A colour of the AL’s choice'],
  ['channelling', 'A channeling skill'],
  ['stabilize', 'The dying stabilise'],
  ['duelist armour', 'A duellist gains mage armor'],
])('a search for %j finds %j', (sought, text) => {
  expect(mentionsAll(text, sought)).toBe(true);
});

test('a search needs every word', () => {
  expect(mentionsAll('Leather armour', 'metal armor')).toBe(false);
});
