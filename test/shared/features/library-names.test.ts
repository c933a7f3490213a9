import { describe, expect, test } from 'vitest';
import { creatureFinder } from '../../../shared/features/library/creature-names';
import { spellNameReader } from '../../../shared/features/library/spell-names';
import { creatureEntry, spellEntry } from '../../../shared/kernel/model/entry';

describe('finding a creature', () => {
  const names = ['Archon, Hound', 'Spider, Giant', 'Elemental, Small Fire', 'Dire Wolf'];
  const creatures = [...names, 'Giant Rat', 'Rat, Giant'].map((name) => creatureEntry({ name }));
  const find = creatureFinder([...creatures, spellEntry({ name: 'Web' })]);

  test.each([
    ['hound archon', 'Archon, Hound'],
    [' ARCHON  hound', 'Archon, Hound'],
    ['archon,hound', 'Archon, Hound'],
    ['giant spider', 'Spider, Giant'],
    ['small fire elemental', 'Elemental, Small Fire'],
    ['Wolf, Dire', 'Dire Wolf'],
    ['giant rat', 'Giant Rat'],
    ['rat, giant', 'Rat, Giant'],
    ['hound', undefined],
    ['web', undefined],
    ['', undefined],
  ])('“%s” finds %s', (typed, name) => {
    expect(find(typed)?.values.name).toBe(name);
  });
});

describe('reading a list of spells', () => {
  const LIBRARY = [
    ...['Bless', 'Fireball', 'Fireball (2)', 'Dispel magic', 'Greater dispel magic'],
    ...['Heal', 'Heal, Mass', 'Invisibility', 'Sorry, Sorry', "Bear's endurance"],
  ];
  const reader = spellNameReader(LIBRARY.map((label) => ({ label })));
  function read(typed) {
    const { found, missing } = reader(typed);
    return { found: found.map(({ label }) => label), missing };
  }

  test.each([
    ['bless, FIREBALL\r\nheal;bear’s endurance', ['Bless', 'Fireball', 'Heal', "Bear's endurance"]],
    ['Dispel Magic, Greater, bless', ['Greater dispel magic', 'Bless']],
    ['dispel magic (greater) (DC 20), mass heal', ['Greater dispel magic', 'Heal, Mass']],
    ['heal, mass (DC 23), heal', ['Heal, Mass', 'Heal']],
    ['fireball (3, DC 14; see text), bless x2, 2x heal ×3', ['Fireball', 'Bless', 'Heal']],
    ['3rd (5/day)—fireball DC 16\nAt will: blessD, and heal.', ['Fireball', 'Bless', 'Heal']],
    ['Level 1:\n- bless*\n2. heal', ['Bless', 'Heal']],
    ['bless, sorry, sorry, Fireball (2)', ['Bless', 'Sorry, Sorry', 'Fireball (2)']],
    ['bless,, bless,\n\n', ['Bless']],
    ['', []],
  ])('%j', (typed, found) => {
    expect(read(typed)).toEqual({ found, missing: [] });
  });

  test('names what it does not find, and guesses at nothing', () => {
    expect(read('Firebal (DC 14), bless, Invisibility, Greater')).toEqual({
      found: ['Bless'],
      missing: ['Firebal', 'Invisibility, Greater'],
    });
  });
});
