import { describe, expect, test } from 'vitest';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { arena } from '../../../../support/combat';
import { needed } from '../../../../support/table';

// Spells that change how blows land, and those that undo what blows and spells have done.

const SWORD = { melee: 'longsword +5 (1d8+2/19-20)', creatureType: 'CE Medium humanoid' };

/** Ash is up, and has these spells at will. */
function withSpells(names, level, ash = {}, birch = {}, more = {}) {
  const spells = names.map((name) => ({ ...starterSpell(name), class: 'innate' }));
  return arena({ innateLevel: level, ac: 15, ...ash }, { ac: 15, ...birch }, { spells, more });
}

function castOnSelf(name, level, ash, birch) {
  const table = withSpells([name], level, ash, birch);
  table.cast('Ash', name, starterSpell(name).range === 'personal' ? [] : ['Ash']);
  return table;
}

/** Round to Ash again. */
const lap = (table) => table.next(table.order.length);

const lent = (table) => table.details('Ash').offers.find(({ id }) => id.startsWith('ability/'));

function reuse(table, target) {
  table.run({
    type: 'act',
    id: table.id('Ash'),
    offerId: lent(table).id,
    values: { targets: table.ids(target) },
  });
}

describe('fire shield', () => {
  function shielded(birch) {
    const table = castOnSelf('Fire shield', 9, {}, birch);
    table.choose('Warm shield');
    table.next();
    return table;
  }

  test('burns whoever hits in melee for 1d6 + the caster level', () => {
    const table = shielded(SWORD);
    table.attack('Birch', 'Longsword', 'Ash');
    table.roll(12);
    table.roll(3);
    expect(table.amounts).toEqual(['1d6+9']);
    table.roll(4);
    expect([table.lost('Ash'), table.lost('Birch')]).toEqual([5, 13]);
  });

  test.each([
    ['Longspear', { melee: 'longspear +5 (1d8+2)' }],
    ['Longbow', { ranged: 'longbow +5 (1d8+2)' }],
  ])('spares the wielder of a %s', (weapon, birch) => {
    const table = shielded(birch);
    table.attack('Birch', weapon, 'Ash');
    table.roll(12);
    table.roll(3);
    expect([table.question, table.lost('Ash'), table.lost('Birch')]).toEqual([null, 5, 0]);
  });

  test('has to get through spell resistance', () => {
    const table = shielded({ ...SWORD, defences: 'SR 20' });
    table.attack('Birch', 'Longsword', 'Ash');
    table.roll(12);
    table.roll(3);
    table.roll(10);
    expect([table.question, table.lost('Birch')]).toEqual([null, 0]);
  });

  test('halves cold, and not fire', () => {
    const table = shielded({});
    table.harm('damage', '10 cold', 'Ash');
    table.harm('damage', '10 fire', 'Ash');
    expect(table.lost('Ash')).toBe(15);
  });
});

test.each([
  ['CE', true],
  ['LG', false],
])('holy aura blinds a %s attacker: %s', (alignment, isBlinded) => {
  const birch = { ...SWORD, creatureType: `${alignment} Medium humanoid` };
  const table = castOnSelf('Holy aura', 15, {}, birch);
  table.next();
  table.attack('Birch', 'Longsword', 'Ash');
  expect(table.neededToHit).toBe(19);
  table.roll(15);
  table.roll(3);
  if (isBlinded) table.roll(2);
  expect([table.question, table.has('Birch', 'blinded')]).toEqual([null, isBlinded]);
});

describe('mirror image', () => {
  function mirrored(level, face, birch = { melee: '2 claws +5 (1d4)' }) {
    const table = castOnSelf('Mirror image', level, {}, birch);
    table.roll(face);
    table.next();
    return table;
  }
  const left = (table) => /(\d+) images? left/.exec(table.details('Ash').effects[0]?.detail)?.[1];

  test('makes 1d4 images and one for three levels, and never more than 8', () => {
    expect([left(mirrored(6, 2)), left(mirrored(20, 4))]).toEqual(['4', '8']);
  });

  test('has each hit fall among those that are left', () => {
    const table = mirrored(3, 2);
    table.attack('Birch', 'Full attack: 2 claws', 'Ash');
    table.roll(15, 15);
    table.roll(3, 4);
    expect(table.amounts).toEqual(['1d4']);
    table.roll(3);
    expect(table.amounts).toEqual(['1d3']);
    table.roll(3);
    expect([table.lost('Ash'), left(table)]).toEqual([4, '2']);
  });

  test('loses one to a miss by 5, and none to a miss by 6', () => {
    const table = mirrored(3, 2);
    table.attack('Birch', 'Full attack: 2 claws', 'Ash');
    table.roll(5, 4);
    expect(left(table)).toBe('2');
  });

  test('is in the odds', () => {
    const table = mirrored(3, 2);
    // 11 faces of 20 hit, and one hit in four is real.
    const { lines } = table.preview('Birch', 'Claw', { target: table.id('Ash') });
    expect(lines[1]).toMatch(/: 1[34](\.\d+)?% to hit/);
  });

  test('takes a ray too, and ends with its last image', () => {
    const spells = (name) => [{ ...starterSpell(name), class: 'innate' }];
    const table = arena(
      { innateLevel: 2 },
      { innateLevel: 1 },
      { spells: spells('Mirror image'), birchSpells: spells('Ray of frost') },
    );
    table.cast('Ash', 'Mirror image', []);
    table.roll(1);
    table.next();
    table.cast('Birch', 'Ray of frost', ['Ash']);
    table.roll(19);
    table.roll(1);
    expect([table.question, table.lost('Ash'), table.effects('Ash')]).toEqual([null, 0, []]);
  });
});

describe('a spell on a weapon', () => {
  const ARMED = {
    melee: 'longsword +5 (1d8+2/19-20), 2 claws +3 (1d4)',
    ranged: 'longbow +4 (1d8)',
  };
  const FULL = 'Full attack: longsword and 2 claws';

  test('magic weapon reaches the one that was picked', () => {
    const table = castOnSelf('Magic weapon', 3, ARMED);
    expect(table.options).toEqual(['Longsword', 'Longbow']);
    table.choose('Longsword');
    lap(table);
    table.attack('Ash', FULL, 'Birch');
    expect(table.bonuses).toEqual([6, 3, 3]);
    table.roll(15, 15, 2);
    expect(table.amounts).toEqual(['1d8+3', '1d4']);
  });

  test('magic fang reaches one claw of two, and its greater form can reach both', () => {
    const one = castOnSelf('Magic fang', 3, ARMED);
    const both = castOnSelf('Greater magic fang', 12, ARMED);
    both.choose('All natural weapons');
    for (const table of [one, both]) {
      lap(table);
      table.attack('Ash', FULL, 'Birch');
    }
    expect([one.bonuses, both.bonuses]).toEqual([
      [5, 4, 3],
      [5, 4, 4],
    ]);
  });

  test('says so if the sheet has none', () => {
    expect(castOnSelf('Magic weapon', 3).lastLines).toContain('the sheet has none that it fits');
  });

  test('flame arrow adds 1d6 fire to a shot', () => {
    const table = castOnSelf('Flame arrow', 5, ARMED, { defences: 'resist fire 2' });
    lap(table);
    table.attack('Ash', 'Longbow', 'Birch');
    table.roll(15);
    table.roll(4, 5);
    expect(table.lost('Birch')).toBe(4 + 3);
  });

  test('keen edge makes 19–20 into 17–20', () => {
    const table = castOnSelf('Keen edge', 5, SWORD);
    lap(table);
    table.attack('Ash', 'Longsword', 'Birch');
    expect(needed(table.asked, 'threat')).toBe(17 + 5);
  });

  test('bless weapon confirms a threat against the evil, and passes DR/good', () => {
    const table = castOnSelf('Bless weapon', 4, SWORD, { ...SWORD, defences: 'DR 5/good' });
    lap(table);
    table.attack('Ash', 'Longsword', 'Birch');
    table.roll(19);
    table.roll([3, 3]);
    expect(table.lost('Birch')).toBe(10);
  });

  test('shillelagh makes a club deal 2d6, and 1 more', () => {
    const table = castOnSelf('Shillelagh', 1, { melee: 'club +1 (1d6+1)' });
    lap(table);
    table.attack('Ash', 'Club', 'Birch');
    table.roll(15);
    expect(table.amounts).toEqual(['2d6+2']);
  });

  test('a disrupting weapon destroys an undead that fails its Will save', () => {
    const zombie = { creatureType: 'NE Medium undead', hitDice: '9d8' };
    const table = castOnSelf('Disrupting weapon', 9, SWORD, zombie);
    lap(table);
    table.attack('Ash', 'Longsword', 'Birch');
    table.roll(15);
    table.roll(1);
    expect(table.title).toBe('Will save against Disrupting weapon');
    table.roll(2);
    expect(table.world.health(table.id('Birch')).state).toBe('dead');
  });
});

describe('what a spell makes attacks by itself', () => {
  test('a spiritual weapon has the caster’s base attack and Wisdom, against the whole AC', () => {
    const table = withSpells(['Spiritual weapon'], 6, { baseAttack: 4, wisdom: 17 });
    table.cast('Ash', 'Spiritual weapon', ['Birch']);
    expect([table.bonuses, needed(table.asked)]).toEqual([[7], 15]);
    table.roll(8);
    expect(table.amounts).toEqual(['1d8+2']);
    table.roll(1);
    lap(table);
    expect(table.title).toBe('Attack with Spiritual weapon');
  });

  test('black tentacles roll once, and have 5 more against whom they hold', () => {
    const table = withSpells(['Black tentacles'], 7, {}, { cmd: '24' }, { Cedar: { cmd: '26' } });
    table.cast('Ash', 'Black tentacles', ['Birch', 'Cedar']);
    expect(table.bonuses).toEqual([12]);
    table.roll(13);
    table.roll(2);
    const state = () =>
      ['Birch', 'Cedar'].map((who) => [table.lost(who), table.has(who, 'grappled')]);
    expect(state()).toEqual([
      [6, true],
      [0, false],
    ]);
    lap(table);
    // Being grappled has taken 2 off the CMD.
    table.roll(5);
    table.roll(1);
    expect(state()).toEqual([
      [11, true],
      [0, false],
    ]);
    lap(table);
    table.roll(4);
    expect(state()).toEqual([
      [11, false],
      [0, false],
    ]);
  });

  test('a forceful hand pushes 5 ft, and 5 more for each 5 over the CMD', () => {
    const table = withSpells(['Forceful hand'], 11, {}, { cmd: '20' });
    table.cast('Ash', 'Forceful hand', ['Birch']);
    table.choose('Bull rush');
    table.roll(11);
    expect(table.lastLines).toContain('pushes Birch back 15 ft');
  });

  test('a magic stone deals double to the undead, and there are three', () => {
    const table = castOnSelf('Magic stone', 1, { touchAttack: 2 }, { creatureType: 'NE undead' });
    lap(table);
    expect(lent(table).detail).toMatch(/^3 /);
    reuse(table, 'Birch');
    expect(table.bonuses).toEqual([3]);
    table.roll(12);
    expect(table.amounts).toEqual(['2d6+2']);
  });
});

describe('sight', () => {
  test('see invisibility leaves an invisible attacker nothing', () => {
    const table = castOnSelf('See invisibility', 3, { flatFootedAc: 12 }, SWORD);
    table.afflict('Birch', 'Invisible');
    table.next();
    table.attack('Birch', 'Longsword', 'Ash');
    expect([table.bonuses, table.neededToHit]).toEqual([[5], 15]);
  });

  test.each([
    ['True seeing', 'Ash', false],
    ['Faerie fire', 'Birch', false],
    ['Glitterdust', 'Birch', true],
  ])('after %s on %s, a blur counts: %s', (name, target, counts) => {
    const table = withSpells(['Blur', name], 11, SWORD);
    table.cast('Ash', 'Blur', ['Birch']);
    lap(table);
    table.cast('Ash', name, [target]);
    if (table.question) table.roll(20);
    lap(table);
    table.attack('Ash', 'Longsword', 'Birch');
    table.roll(15);
    expect(table.amounts).toEqual([counts ? '1d100' : '1d8+2']);
  });
});

describe('wards', () => {
  function againstMissiles(ward) {
    const spells = (name) => [{ ...starterSpell(name), class: 'innate' }];
    const table = arena(
      { innateLevel: 7 },
      { innateLevel: 1 },
      { spells: spells(ward), birchSpells: spells('Magic missile') },
    );
    table.cast('Ash', ward, ward === 'Shield' ? [] : ['Ash']);
    table.next();
    table.cast('Birch', 'Magic missile', ['Ash']);
    return table;
  }

  test.each(['Shield', 'Lesser globe of invulnerability'])('%s stops a magic missile', (ward) => {
    const table = againstMissiles(ward);
    expect([table.question, table.lost('Ash')]).toEqual([null, 0]);
    expect(table.lastLines).toContain('Ash is immune to');
  });

  test('a spell that is used again meets the resistance of a late arrival', () => {
    const table = withSpells(['Implosion'], 17);
    table.cast('Ash', 'Implosion', ['Birch']);
    table.roll(20);
    lap(table);
    table.add('Cedar', { side: 'party', maxHp: 100, defences: 'SR 30' });
    if (table.question) table.roll(1);
    reuse(table, 'Cedar');
    expect(table.title).toBe('Spell resistance against Implosion');
  });
});

describe('remedies', () => {
  test('haste on the slowed ends the slowness, and does no more', () => {
    const table = withSpells(['Slow', 'Haste'], 5);
    table.cast('Ash', 'Slow', ['Birch']);
    table.roll(1);
    lap(table);
    table.cast('Ash', 'Haste', ['Birch']);
    expect(table.effects('Birch')).toEqual([]);
  });

  test.each([
    [8, ['Bestow curse']],
    [9, []],
  ])('remove curse with a %i leaves %j', (face, effects) => {
    const table = withSpells(['Bestow curse', 'Remove curse'], 5);
    table.cast('Ash', 'Bestow curse', ['Birch']);
    table.roll(19);
    const dc = needed(table.asked);
    table.roll(1);
    table.choose('Another curse');
    lap(table);
    table.cast('Ash', 'Remove curse', ['Birch']);
    expect([dc, needed(table.asked), table.bonuses]).toEqual([14, 14, [5]]);
    table.roll(face);
    expect(table.effects('Birch')).toEqual(effects);
  });

  test('neutralize poison meets the DC of a bite’s poison', () => {
    const table = withSpells(['Neutralize poison'], 7, {
      melee: 'bite +5 (1d4 plus poison)',
      abilities: 'poison (Fort DC 16; frequency 1/round for 6 rounds; effect 1d2 Str; cure 1 save)',
    });
    table.attack('Ash', 'Bite', 'Birch');
    for (const face of [15, 1, 1, 1]) table.roll(face);
    table.cast('Ash', 'Neutralize poison', ['Birch']);
    expect(needed(table.asked)).toBe(16);
    table.roll(9);
    expect(table.effects('Birch')).toEqual([]);
  });

  function slain(spell, wound) {
    const table = withSpells([spell], 13, {}, { characterLevel: 7, constitution: 12 });
    table.harm('damage', wound, 'Birch');
    return table;
  }
  const standing = (table) => [
    table.world.hitPoints(table.id('Birch')).now,
    table.effects('Birch'),
  ];

  test.each([
    ['Raise dead', 7, ['2 negative levels']],
    // A negative level takes 5 hit points.
    ['Resurrection', 100 - 5, ['1 negative level']],
    ['True resurrection', 100, []],
  ])('%s brings back the dead', (spell, hitPoints, effects) => {
    const table = slain(spell, 150);
    table.run({ type: 'endFight' });
    table.cast('Ash', spell, ['Birch']);
    expect(standing(table)).toEqual([hitPoints, effects]);
  });

  test.each([
    [120, 'up'],
    [150, 'dead'],
  ])('breath of life for 38 after %i damage leaves them %s', (wound, state) => {
    const table = slain('Breath of life', wound);
    table.cast('Ash', 'Breath of life', ['Birch']);
    table.roll([5, 5, 5, 5, 5]);
    expect([table.world.health(table.id('Birch')).state, table.hp('Birch')]).toEqual([
      state,
      138 - wound,
    ]);
  });
});

test('vampiric touch gives no more than would kill', () => {
  const table = withSpells(['Vampiric touch'], 10, {}, { maxHp: 5, constitution: 10 });
  table.cast('Ash', 'Vampiric touch', ['Birch']);
  table.roll(19);
  table.roll([6, 6, 6, 6, 6]);
  expect(table.world.vitals(table.id('Ash')).temporary).toBe(15);
});

test('an earthquake brings a roof down for 8d6, at DC 15 whoever casts it', () => {
  const table = withSpells(['Earthquake'], 15);
  table.cast('Ash', 'Earthquake', ['Birch']);
  table.choose('A roof, cliff or building falls');
  expect(needed(table.asked)).toBe(15);
  table.roll(20);
  table.roll([2, 2, 2, 2, 2, 2, 2, 2]);
  expect([table.lost('Birch'), table.has('Birch', 'pinned')]).toEqual([8, true]);
});
