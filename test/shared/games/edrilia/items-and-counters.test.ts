import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { Arena } from '../../../support/combat';

// An item, a counter and a ritual are castings too.

const GEAR = {
  gear: 'wand of magic missile (CL 1), scroll of fireball',
  abilities: 'breath weapon (30-ft. cone, 1d6 fire, Reflex DC 17 half)',
};

function caster(classId, spells, more = {}) {
  const classes = [{ class: classId, level: 9, ability: 18 }];
  const known = spells.map((spell) =>
    typeof spell === 'string' ? starterSpell(spell, classId) : spell,
  );
  return [{ side: 'party', maxHp: 60, spellcraft: 40, touchAttack: 40, classes, ...more }, known];
}

/** All dice that nobody types show 2. */
function tableOf(ash, birch = caster('sorcerer', ['Fireball'])) {
  const table = new Arena('edrilia', () => 2);
  table.add('Ash', ...ash);
  table.add('Birch', { ...birch[0], side: 'foes' }, birch[1]);
  table.add('Ogre', { maxHp: 200 });
  return table;
}

function fight(...casters) {
  const table = tableOf(...casters);
  table.start({ Ash: 20, Birch: 10, Ogre: 5 });
  return table;
}

function settled(table) {
  while (table.question) table.answer();
  return table;
}

const prepare = (table, spell, feat) =>
  table.act('Ash', 'Prepare spells', {
    metamagic: [
      { spell: table.spellId('Ash', spell), metamagic: [feat], heightenedBy: 0, levels: 0 },
    ],
  });

function countering(table) {
  table.act('Ash', 'Ready a counterspell', { opponent: table.id('Birch') });
  table.next();
  table.cast('Birch', 'Fireball', ['Ogre']);
  return settled(table);
}

describe('an item or a breath', () => {
  test.each([
    ['Invisibility', 'Wand of magic missile'],
    ['Invisibility', 'Breath weapon'],
    ['Sanctuary', 'Wand of magic missile'],
  ])('ends %s: %s', (spell, use) => {
    const table = fight(caster('sorcerer', [spell], GEAR));
    table.cast('Ash', spell, ['Ash']);
    expect(table.effects('Ash')).toContain(spell);
    table.use('Ash', use, ['Ogre']);
    expect(settled(table).effects('Ash')).not.toContain(spell);
  });

  test('loses the spell that is being cast', () => {
    const table = fight(caster('sorcerer', ['Sleep'], GEAR));
    table.cast('Ash', 'Sleep', ['Ogre']);
    table.use('Ash', 'Wand of magic missile', ['Ogre']);
    expect(table.log).toContain('Ash’s Sleep is lost.');
  });

  test('ends concentration', () => {
    const table = fight(caster('sorcerer', ['Wall of fire'], GEAR));
    table.cast('Ash', 'Wall of fire', ['Ogre']);
    settled(table).use('Ash', 'Scroll of fireball', ['Ogre']);
    expect(table.log).toContain('Ash stops concentrating on Wall of fire.');
  });

  test('a scroll cannot be read in silence', () => {
    const table = fight(caster('sorcerer', [], GEAR));
    table.afflict('Ash', 'silenced');
    expect(table.offer('Ash', 'Scroll of fireball').blocked).toBe('Not while silenced');
  });

  test.each([
    [
      'wand of magic missile (CL 3), wand of magic missile (CL 9)',
      'Wand of magic missile, CL 9',
      9,
    ],
    ['scroll of glibness', 'Scroll of glibness', 7],
    ['scroll of holy sword', 'Scroll of holy sword', 10],
  ])('“%s” has a %s at caster level %i', (gear, label, level) =>
    expect(fight(caster('sorcerer', [], { gear })).offer('Ash', label).detail).toContain(
      `Caster level ${level} `,
    ),
  );
});

describe('a counterspell', () => {
  test('is not cast by someone who has fallen in another encounter', () => {
    const table = fight(caster('sorcerer', ['Fireball']));
    const id = table.world.campaign.encounterId;
    table.act('Ash', 'Ready a counterspell', { opponent: table.id('Birch') });
    table.run({ type: 'addEncounter', name: 'Other' });
    table.hurt(65, 'Ash');
    table.run({ type: 'openEncounter', id });
    table.next();
    table.cast('Birch', 'Fireball', ['Ogre']);
    expect(table.title).toBe('Reflex save against Fireball');
  });

  test('costs both casters a hit point, if they are disabled', () => {
    const table = fight(caster('sorcerer', ['Fireball']));
    table.hurt(60, 'Ash', 'Birch');
    countering(table);
    expect([table.hp('Ash'), table.hp('Birch')]).toEqual([-1, -1]);
  });

  test('names the check that it does not roll', () => {
    const table = fight(caster('sorcerer', ['Fireball']));
    table.afflict('Ash', 'entangled');
    expect(countering(table).log).toContain(
      'Left to you: the roll that Ash needs to cast while entangled.',
    );
  });

  test('can be a Silent spell, in silence', () => {
    const table = tableOf(caster('wizard', ['Fireball']));
    prepare(table, 'Fireball', 'silent');
    table.start({ Ash: 20, Birch: 10, Ogre: 5 });
    table.afflict('Ash', 'silenced');
    expect(countering(table).log).toContain('Ash counters Fireball with Fireball.');
  });
});

test('a spell that was prepared with metamagic can be given up for a cure of its slot’s level', () => {
  const table = tableOf(caster('cleric', ['Bless']));
  prepare(table, 'Bless', 'extend');
  table.act('Ash', 'Cure moderate wounds, converted', { targets: table.ids('Ash') });
  expect(settled(table).offer('Ash', 'Cure light wounds, converted')).toBeUndefined();
});

test('a ritual takes no metamagic', () => {
  const armor = {
    ...starterSpell('Mage armor'),
    ritual: true,
    book: 'spellbook',
    metamagic: ['extend'],
  };
  const table = tableOf(caster('wizard', [armor]));
  table.act('Ash', 'Mage armor as a ritual', { targets: table.ids('Ash') });
  expect(table.details('Ash').effects[0].remaining).toBe('9 hours');
});

test('the cast form names an acid arrow that calls for concentration', () => {
  const table = fight(caster('sorcerer', ['Acid arrow']));
  table.cast('Ash', 'Acid arrow', ['Birch']);
  settled(table).next();
  const { lines } = settled(table).preview('Birch', 'Fireball', { targets: table.ids('Ash') });
  expect(lines).toEqual([expect.stringMatching(/^Acid arrow calls for concentration/)]);
});

test('a readied action has no room for a sorcerer’s metamagic', () => {
  const table = fight(caster('sorcerer', ['Magic missile']));
  table.act('Ash', 'Ready an action');
  table.next();
  table.act('Ash', 'Take the readied action');
  expect(() => table.cast('Ash', 'Magic missile', ['Ogre'], { metamagic: ['empower'] })).toThrow(
    'no full-round action',
  );
});

test('whoever is locked in a duel lets go of whom they hold', () => {
  const table = fight(caster('sorcerer', ['Fireball'], { cmb: '+30' }));
  table.act('Ash', 'Manoeuvre', { target: table.id('Ogre') });
  expect(settled(table).has('Ogre', 'grappled')).toBe(true);
  table.act('Ash', 'Start a duel', { opponent: table.id('Birch'), level: 3 });
  expect(settled(table).has('Ogre', 'grappled')).toBe(false);
});
