import { describe, expect, test } from 'vitest';
import { bridge } from '../../support/edge';
import { rivals, SPELLS } from '../../support/edrilia';
import { onDisk } from '../../support/files';
import { fourInOrder, Table } from '../../support/table';

/** Takes turns until the effect is gone, and says whose turn that was. */
function endsAt(table, bearer) {
  while (table.effects(bearer).length > 0) table.next();
  return `${table.round} ${table.active}`;
}

describe('effects', () => {
  test.each([
    [{ length: 3 }, '4 Birch'],
    [{ length: 1, edge: 'end' }, '2 Cedar'],
    [{ length: 1, anchor: 'Dell' }, '1 Dell'],
    [{ length: 1, anchor: 'Ash', edge: 'end' }, '2 Birch'],
    [{ length: 1, unit: 'minutes' }, '11 Ash'],
  ])('one added on Birch’s turn with %j is gone by %s', ({ anchor, ...values }, when) => {
    const table = fourInOrder();
    table.next();
    table.afflict('Ash', 'Marked', { ...values, anchor: anchor ? table.id(anchor) : '' });
    expect(endsAt(table, 'Ash')).toBe(when);
  });

  test.each([
    ['waits', (table) => table.act('Birch', 'Wait')],
    [
      'waits and comes back later',
      (table) => (table.act('Birch', 'Wait'), table.next(), table.act('Birch', 'Act now')),
    ],
    [
      'acts on a readied action',
      (table) => (
        table.act('Birch', 'Ready an action'),
        table.next(2),
        table.act('Birch', 'Take the readied action')
      ),
    ],
    ['dies', (table) => table.hurt(99, 'Birch')],
    ['is removed', (table) => table.remove('Birch')],
  ])('! end on time though the anchor %s', (_what, happen) => {
    const table = fourInOrder();
    table.next();
    table.afflict('Ash', 'Marked', { length: 2 });
    happen(table);
    expect(endsAt(table, 'Ash')).toBe('3 Cedar');
  });

  test('! come back with undo after expiring', () => {
    const table = fourInOrder();
    table.afflict('Dell', 'prone', { length: 1, anchor: table.id('Birch') });
    const { campaign } = onDisk(table.state);
    campaign.execute({ type: 'nextTurn' });
    expect(campaign.view().rows[3].chips).toEqual([]);
    campaign.undo();
    expect(campaign.view().rows[3].chips).toEqual([{ text: 'Prone · 1 round', tone: 'danger' }]);
  });

  test('! take all that a spell granted with them', () => {
    const gift = {
      name: 'Haste',
      level: 3,
      length: 7,
      bonuses: [{ stat: 'defense', value: 1, type: 'dodge' }],
      amount: '5',
      amountKind: 'temporary',
      condition: 'invisible',
    };
    const table = rivals([gift]);
    table.cast('Ilse', 'Haste', ['Ilse', 'Guard']);
    const standing = (name) => [
      table.row(name).defense,
      table.row(name).temporary,
      table.world.hasCondition(table.id(name), 'invisible'),
    ];
    // Guard has yet to act, and so has no dodge bonus.
    expect(['Ilse', 'Guard'].map(standing)).toEqual([
      ['AC 11', 5, true],
      ['AC 10 flat', 5, true],
    ]);
    table.run({ type: 'endEffect', effectId: table.world.effects[0].id });
    expect(['Ilse', 'Guard'].map(standing)).toEqual(Array(2).fill(['AC 10', 0, false]));
  });

  test('can be added before a fight and outlast it', () => {
    const table = new Table('edrilia');
    table.add('Hero', { side: 'party' });
    table.afflict('Hero', 'Inspired', { length: 5 });
    table.start({ Hero: 10 });
    table.next(2);
    table.run({ type: 'endFight' });
    expect(table.chips('Hero')).toEqual(['Inspired · 3 rounds']);
  });

  test('keep their length when the fight is left, resumed or ended', () => {
    const table = rivals();
    const { id } = table.view.encounter;
    table.afflict('Ilse', 'shaken', { length: 2 });
    for (const command of [
      { type: 'addEncounter', name: 'Next' },
      { type: 'openEncounter', id },
      { type: 'endFight' },
    ]) {
      table.run(command);
      expect(table.chips('Ilse')).toContain('Shaken · 2 rounds');
    }
  });

  test('end with the campaign clock, or with a rest', () => {
    const table = new Table('edrilia');
    table.add('Hero', { side: 'party' });
    table.afflict('Hero', 'Brief', { length: 5 });
    table.afflict('Hero', 'Hourly', { length: 1, unit: 'hours' });
    table.afflict('Hero', 'Weary', { unit: 'rest' });
    table.afflict('Hero', 'Cursed');
    table.run({ type: 'passTime', length: 59, unit: 'minutes' });
    expect(table.effects('Hero')).toEqual(['Hourly', 'Weary', 'Cursed']);
    table.run({ type: 'passTime', length: 1, unit: 'minutes' });
    expect(table.effects('Hero')).toEqual(['Weary', 'Cursed']);
    table.run({ type: 'rest' });
    expect([table.effects('Hero'), table.view.time]).toEqual([['Cursed'], 'Day 1, 17:00']);
  });

  test('and spells in preparation stand on the spell clock', () => {
    const table = bridge();
    table.cast('Mage', 'Lance', ['Brute']);
    table.afflict('Brute', 'prone', { length: 1 });
    expect(table.view.spellClock.lanes).toMatchObject([
      { who: 'Brute', text: 'Prone ends in round 2 on 20', end: 1 },
      { who: 'Mage', text: 'Lance lands in round 3 on 20', end: 2 },
    ]);
  });
});

describe('damage', () => {
  test('! is one amount for many targets, each with its share or its save', () => {
    const table = fourInOrder();
    table.add('Elm', { maxHp: 20 });
    table.roll(1);
    table.add('Fir', { maxHp: 20 });
    table.roll(1);
    const shares = {
      Ash: 'full',
      Birch: 'half',
      Cedar: 'none',
      Dell: 'double',
      Elm: 'save',
      Fir: 'save',
    };
    const targets = Object.entries(shares).map(([name, share]) => ({ id: table.id(name), share }));
    table.run({
      type: 'harm',
      kind: 'damage',
      amount: '2d6',
      targets,
      save: { id: 'reflex', dc: 14, share: 'half' },
    });
    table.roll(14, 13);
    table.roll([3, 4]);
    expect(Object.keys(shares).map((name) => table.hp(name))).toEqual([13, 17, 20, 6, 17, 13]);
  });

  test('takes temporary points first, and they do not add up', () => {
    const table = fourInOrder();
    table.harm('temporary', 5, 'Ash');
    table.harm('temporary', 3, 'Ash');
    table.hurt(7, 'Ash');
    expect(table.row('Ash')).toMatchObject({ hp: 18, temporary: 0 });
  });

  test('is healed up to the maximum, with as much nonlethal', () => {
    const table = fourInOrder();
    table.hurt(3, 'Ash');
    table.harm('nonlethal', 8, 'Ash');
    table.harm('healing', 5, 'Ash');
    expect([table.hp('Ash'), table.chips('Ash')]).toEqual([20, ['3 nonlethal']]);
  });
});

describe('a campaign', () => {
  test('! keeps a paused fight exactly as it was while another is played', () => {
    const table = bridge();
    table.cast('Mage', 'Lance', ['Brute']);
    table.afflict('Brute', 'prone', { length: 2 });
    table.next();
    const { rows, encounter } = table.view;

    table.run({ type: 'addEncounter', name: 'Elsewhere' });
    table.add('Rat');
    table.start({ Mage: 3, Rat: 9 });
    table.next(8);
    expect(table.view.encounters.map(({ status }) => status)).toEqual(['paused', 'running']);
    expect(table.chips('Mage')).toEqual(['Magic 5 / 5']);

    table.run({ type: 'openEncounter', id: encounter.id });
    expect(table.view).toMatchObject({ rows, encounter });
  });

  test('! carries the party’s wounds, pools and effects to the next fight', () => {
    const table = rivals([SPELLS.haste]);
    table.cast('Ilse', 'Haste', ['Ilse']);
    table.hurt(9, 'Ilse');
    table.run({ type: 'endFight' });
    table.run({ type: 'addEncounter', name: 'Next' });
    table.start({ Ilse: 4 });
    // Sorcerer 7, Charisma 18: 7 × 1 + 7 × 2 + 5 × 3 = 36.
    expect([table.order, table.hp('Ilse'), table.gauge('Ilse', 'Mana')]).toEqual([
      ['Ilse'],
      51,
      33,
    ]);
    expect(table.effects('Ilse')).toEqual(['Haste']);
  });

  test('! copies a combatant, so neither the copy nor its source changes the other', () => {
    const table = new Table('edrilia');
    table.run({ type: 'addCombatants', from: 'Goblin', values: {} });
    table.run({ type: 'addCombatants', from: table.id('Goblin'), values: {} });
    table.run({ type: 'editSheet', id: table.id('Goblin'), values: { maxHp: 50, ac: 25 } });
    table.hurt(2, 'Goblin 2');
    table.run({ type: 'addCombatants', from: 'Goblin', values: {} });
    expect(table.view.rows.map(({ hp, defense }) => `${hp} ${defense}`)).toEqual([
      '50 AC 25',
      '4 AC 16',
      '6 AC 16',
    ]);
  });
});

describe('bad input', () => {
  test.each([
    ['', 'Name cannot be empty.'],
    ['   ', 'Name cannot be empty.'],
    ['x'.repeat(10_000), 'Keep it within 80 characters.'],
  ])('a name of %.10j is refused at its field', (name, message) => {
    const table = fourInOrder();
    const commands = [
      { type: 'addCombatants', values: { name } },
      { type: 'editSheet', id: table.id('Ash'), values: { name } },
      { type: 'saveSpell', id: table.id('Ash'), values: { name } },
      { type: 'addEncounter', name },
      { type: 'renameCampaign', name },
    ];
    for (const command of commands)
      expect(table.refusal(command)).toEqual({ code: 'invalid', field: 'name', message });
  });

  test('a command for someone just removed says so', () => {
    const table = fourInOrder();
    const id = table.id('Dell');
    table.remove('Dell');
    const commands = [
      { type: 'harm', kind: 'damage', amount: '1', targets: [{ id, share: 'full' }] },
      { type: 'addEffect', ids: [id], values: { name: 'prone' } },
      { type: 'act', id, offerId: 'delay' },
      { type: 'setInitiative', id, initiative: 3 },
      { type: 'removeCombatants', ids: [id] },
    ];
    for (const command of commands)
      expect(table.refusal(command).message).toBe('They are no longer in this fight.');
  });

  test('a mistake inside a list names its row', () => {
    const values = {
      name: 'Odd',
      classes: [{ class: 'wizard' }, { class: 'cleric', level: '21' }],
    };
    expect(fourInOrder().refusal({ type: 'addCombatants', values }).field).toBe('classes.1.level');
  });
});

test.each([
  [119, 'minutes', '119 minutes'],
  [170, 'minutes', '2 hours 50 minutes'],
  [180, 'minutes', '3 hours'],
  [49, 'hours', '2 days 1 hour'],
  [72, 'hours', '3 days'],
])('a timer of %i %s reads as %s', (length, unit, text) => {
  const table = fourInOrder();
  table.afflict('Ash', 'Lit', { length, unit });
  table.next(4);
  expect(table.chips('Ash')).toEqual([`Lit · ${text}`]);
});
