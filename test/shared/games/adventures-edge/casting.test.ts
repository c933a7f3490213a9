import { describe, expect, test } from 'vitest';
import { grade, read } from '../../../../shared/kernel/dice/roll';
import { bridge, DART, facingMishap, HEX, LANCE, WARD } from '../../../support/edge';
import { needed } from '../../../support/table';

const magic = (table) => table.gauge('Mage', 'Magic');
const outcomeOf = (roll, ...faces) => grade(roll.scale, read(roll, faces));
const D20 = Array.from({ length: 20 }, (_, index) => index + 1);

test('a spell’s button gives its range, which with no map is for the GM to judge', () => {
  const table = bridge([{ ...DART, feet: 40 }]);
  expect(table.offer('Mage', 'Dart').detail).toContain('Directed · range 40 ft');
});

describe('the casting roll', () => {
  const THIRD = { name: 'Third', level: 3, instant: true };

  test('example: +8 and level 3 cannot fail', () => {
    const table = bridge([THIRD]);
    table.cast('Mage', 'Third');
    expect(needed(table.asked, 'success')).toBe(8);
    expect(D20.map((face) => outcomeOf(table.asked, face))).not.toContain('mishap');
  });

  test('example: without the wand it is DL 13 on the lower of two dice, 64%', () => {
    const table = bridge([THIRD]);
    table.afflict('Mage', 'disarmed');
    table.cast('Mage', 'Third');
    const { asked } = table;
    expect([asked.dice, asked.keep, needed(asked, 'success')]).toEqual([
      [{ count: 2, sides: 20 }],
      'lowest',
      13,
    ]);
    const outcomes = D20.flatMap((first) => D20.map((second) => outcomeOf(asked, first, second)));
    expect(outcomes.filter((outcome) => outcome !== 'mishap').length / 400).toBe(0.64);
    table.roll([4, 19]);
    expect(table.title).toBe('Mishap');
  });

  test('plus and minus Edge cancel, and the net adds dice', () => {
    const table = bridge([DART]);
    table.afflict('Mage', 'Aided', { bonuses: [{ stat: 'edge', value: 3 }] });
    table.afflict('Mage', 'grappled');
    table.cast('Mage', 'Dart', ['Brute']);
    expect(table.asked).toMatchObject({ dice: [{ count: 3 }], keep: 'highest' });
  });

  test('at minus Edge two 1s fail whatever the bonus', () => {
    const table = bridge([WARD], { spellAttack: 30 });
    table.act('Mage', 'Edit numbers', { wounds: 2 });
    table.cast('Mage', 'Ward');
    expect([outcomeOf(table.asked, 1, 9, 1), outcomeOf(table.asked, 1, 2, 2)]).toEqual([
      'mishap',
      'success',
    ]);
  });

  test('has two thresholds, and a kept 20 always works', () => {
    const table = bridge([DART], { spellAttack: -5 });
    table.cast('Mage', 'Dart', ['Brute']);
    expect([10, 11, 19, 20].map((face) => outcomeOf(table.asked, face))).toEqual([
      'mishap',
      'miss',
      'miss',
      'natural-20',
    ]);
    table.roll(11);
    expect([magic(table), table.hp('Brute')]).toEqual([4, 40]);
  });

  test('a missing component raises every DL by 5', () => {
    const table = bridge([DART]);
    table.cast('Mage', 'Dart', ['Brute'], { noVoice: true });
    expect([needed(table.asked, 'miss'), needed(table.asked, 'success')]).toEqual([11, 21]);
  });
});

describe('who may cast', () => {
  test.each([
    [{ spellcraft: 0 }, DART, 'No ranks in spellcraft'],
    [{}, { ...DART, learned: false, list: 'Fire' }, 'Knows neither the spell nor its list'],
    [{ lists: 'air, fire' }, { ...DART, learned: false, list: 'Fire' }, null],
    [{ casterLevel: 4 }, LANCE, 'Caster level 4 is below the spell’s'],
    [{ intelligence: 19 }, LANCE, 'Intelligence bonus +4 is below the spell’s level'],
    [{ casterLevel: 5, intelligence: 20 }, LANCE, null],
    [{ calling: 'fighter' }, WARD, 'A Fighter casts only Low Magic'],
    [{ calling: 'rogue', intelligence: 11 }, DART, 'Low Magic needs Intelligence 12'],
    [{ calling: 'rogue', intelligence: 12 }, DART, null],
    [{ magic: 0 }, DART, 'No Magic left'],
  ])('%j', (stats, spell, blocked) => {
    expect(bridge([spell], stats).offer('Mage', spell.name).blocked).toBe(blocked);
  });

  test('nobody with neither focus nor voice, unless the GM forces it, which the log marks', () => {
    const table = bridge([DART], { hasFocus: false });
    table.afflict('Mage', 'silenced');
    expect(() => table.cast('Mage', 'Dart')).toThrow('Has neither focus nor voice.');
    table.act('Mage', 'Dart', { targets: table.ids('Brute') }, true);
    expect([table.title, table.entries.at(-1).byHand]).toEqual(['Spell attack', true]);
  });
});

describe('preparation', () => {
  test.each([
    [1, 1],
    [2, 1],
    [3, 2],
    [4, 2],
    [5, 3],
    [6, 3],
  ])('level %i is cast in round %i', (level, round) => {
    const table = bridge([{ ...LANCE, level }]);
    table.cast('Mage', 'Lance', ['Brute']);
    while (!table.question) table.next();
    expect([table.round, table.title, magic(table)]).toEqual([round, 'Spell attack', 5]);
    table.roll(10);
    table.total(7);
    expect([table.hp('Brute'), magic(table), table.gauge('Mage', 'Fatigue')]).toEqual([
      33,
      4,
      level >= 5 ? 1 : 0,
    ]);
  });

  test('goes faster with more actions a turn', () => {
    const table = bridge([LANCE], {}, { actionsPerTurn: 2 });
    table.cast('Mage', 'Lance', ['Brute']);
    expect(table.chips('Mage')[0]).toBe('Lance 2/3');
  });

  test('keeps its progress when an action is a move instead', () => {
    const table = bridge();
    table.cast('Mage', 'Lance', ['Brute']);
    table.next(2);
    table.act('Mage', 'Move instead');
    expect([table.chips('Mage')[0], table.offer('Mage', 'Move instead')]).toEqual([
      'Lance 1/3',
      undefined,
    ]);
    table.next(2);
    expect(table.chips('Mage')[0]).toBe('Lance 2/3');
  });

  test('is not begun at nobody by an oversight', () => {
    expect(() => bridge().act('Mage', 'Lance')).toThrow('Choose at least one.');
  });

  test('keeps its progress over a pause', () => {
    const table = bridge();
    table.cast('Mage', 'Lance', ['Brute']);
    table.act('Mage', 'Pause');
    table.next(2);
    expect(table.chips('Mage')[0]).toBe('Lance, paused 1/3');
    table.act('Mage', 'Resume Lance');
    expect(table.chips('Mage')[0]).toBe('Lance 2/3');
  });

  test.each(['Drop Lance', 'Ready an action'])('is dropped at no cost by "%s"', (action) => {
    const table = bridge();
    table.cast('Mage', 'Lance', ['Brute']);
    table.act('Mage', action, {}, true);
    expect([table.view.spellClock.lanes, magic(table)]).toEqual([[], 5]);
  });

  test('an instant spell needs none, and works out of turn', () => {
    const table = bridge([{ ...WARD, level: 5, instant: true }, DART]);
    table.next();
    expect(table.offer('Mage', 'Dart').blocked).toBe('Not their turn');
    table.cast('Mage', 'Ward');
    expect(table.effects('Mage')).toEqual(['Ward']);
  });
});

describe('disruption', () => {
  function preparing() {
    const table = bridge();
    table.cast('Mage', 'Lance', ['Brute']);
    table.next();
    return table;
  }

  test('any number of hits, even for 0, owe one check at DL 15 + level on the next turn', () => {
    const table = preparing();
    table.hurt(0, 'Mage');
    table.hurt(3, 'Mage');
    expect([table.question, table.chips('Mage')[1]]).toEqual([null, 'Discipline check owed']);
    table.next();
    expect([table.title, needed(table.asked)]).toEqual(['Discipline check', 20]);
    table.roll(14);
    expect([table.question, table.chips('Mage')]).toEqual([null, ['Lance 2/3', 'Magic 5 / 5']]);
  });

  test('the check feels Edge penalties', () => {
    const table = preparing();
    table.afflict('Mage', 'bad footing');
    table.act('Mage', 'Distract');
    table.next();
    table.roll([20, 13]);
    expect(table.title).toBe('Mishap');
  });

  test.each([
    [1, 2, 'highest'],
    [0, 1, undefined],
    [-1, 2, 'lowest'],
  ])('+1 Edge for all checks counts: at a net %i it is %i dice', (net, count, keep) => {
    const table = preparing();
    table.afflict('Mage', 'Calm', { bonuses: [{ stat: 'edge', value: 1 }] });
    table.act('Mage', 'Edit numbers', { wounds: 1 - net });
    table.act('Mage', 'Distract');
    table.next();
    expect([table.asked.dice, table.asked.keep]).toEqual([[{ count, sides: 20 }], keep]);
  });

  test.each([
    [7, 4],
    [15, 5],
    [18, 5],
    [20, 5],
  ])('stunned: the spell is lost, and a mishap of %i leaves %i Magic', (face, left) => {
    const table = preparing();
    table.afflict('Mage', 'stunned');
    table.roll(face);
    expect([table.question, table.view.spellClock.lanes, magic(table)]).toEqual([null, [], left]);
  });

  test('dropped: the spell is lost with no roll', () => {
    const table = preparing();
    table.hurt(20, 'Mage');
    table.next();
    expect([table.question, table.chips('Mage')]).toEqual([null, ['Dropped', 'Magic 5 / 5']]);
  });
});

describe('mishaps', () => {
  test.each([
    [[1], 'Mental block', { magic: 4, fatigue: 1, stun: 0, hp: 20 }],
    [[2, 3], 'Mana spike', { magic: 4, fatigue: 1, stun: 2, hp: 20 }],
    [[4, 6], 'Mana burn', { magic: 4, fatigue: 1, stun: 0, hp: 19 }],
    [[7, 10], 'Bang', { magic: 4, fatigue: 1, stun: 0, hp: 20 }],
    [[11, 14], 'Flash', { magic: 4, fatigue: 1, stun: 0, hp: 20 }],
    [[15, 17], 'Lose control', { magic: 5, fatigue: 0, stun: 0, hp: 20 }],
    [[18, 19], 'Mishandle', { magic: 5, fatigue: 0, stun: 0, hp: 20 }],
    [[20], 'Errant', { magic: 4, fatigue: 1, stun: 0, hp: 20 }],
  ])('%j is %s', (edges, name, after) => {
    for (const face of edges) {
      const table = facingMishap();
      table.roll(face);
      expect(table.log.some((line) => line.startsWith(`${name} for Mage`))).toBe(true);
      const [fatigue, stun] = ['Fatigue', 'Stun'].map((label) => table.gauge('Mage', label));
      expect({ magic: magic(table), fatigue, stun, hp: table.hp('Mage') }).toEqual(after);
    }
  });

  test('a Mental Block is −1 Edge on that spell alone, does not stack, and ends with a rest', () => {
    const table = bridge([DART, { ...DART, name: 'Other' }], { spellAttack: 0 });
    for (const faces of [[1], [1, 2]]) {
      table.cast('Mage', 'Dart', ['Brute']);
      table.roll(faces);
      table.roll(1);
      table.next(2);
    }
    const diceFor = (spell) => {
      table.cast('Mage', spell, ['Brute']);
      const { count } = table.asked.dice[0];
      table.cancel();
      return count;
    };
    expect([diceFor('Dart'), diceFor('Other')]).toEqual([2, 1]);
    table.run({ type: 'endFight' });
    table.run({ type: 'rest' });
    expect([diceFor('Dart'), magic(table)]).toEqual([1, 5]);
  });

  test('a mishandled spell takes one more action, can be disrupted again, and is at −1 Edge', () => {
    const table = facingMishap();
    table.roll(18);
    expect(table.chips('Mage')[0]).toBe('Lance 2/4');
    table.next(2);
    table.hurt(1, 'Mage');
    table.next(2);
    table.roll(20);
    expect([table.round, table.title, table.asked.keep]).toEqual([4, 'Spell attack', 'lowest']);
  });

  test.each([
    [[1, 2], 0],
    [[3, 4], 1],
    [[5, 6], 2],
    [[15, 16], 3],
    [[17, 20], 4],
    [[7, 8], 5],
    [[13, 14], 6],
    [[11, 12], 7],
    [[9, 10], 8],
  ])('off target, %j is cell %i of the grid', (edges, cell) => {
    for (const face of edges) {
      const table = facingMishap();
      table.roll(20);
      table.roll(face);
      const { cells, lit } = table.question.grid;
      expect(cells.findIndex(({ id }) => id === lit)).toBe(cell);
    }
  });

  test('an errant directed spell attacks whoever is that way, and is paid for once', () => {
    const table = facingMishap();
    table.roll(20);
    table.roll(18);
    table.answer();
    table.roll(8);
    table.total(6);
    expect([table.hp('Brute'), magic(table)]).toEqual([34, 4]);
  });

  test('any other errant spell finds the lowest Luck, the caster included, and ties roll again', () => {
    const table = facingMishap({ ...HEX, level: 5 });
    table.roll(20);
    table.answer();
    table.roll(7, 7);
    table.roll(3, 9);
    expect([table.effects('Mage'), table.effects('Brute')]).toEqual([['Hex'], []]);
  });
});

describe('deliveries', () => {
  const GRASP = { name: 'Grasp', level: 1, delivery: 'touch', amount: '4' };

  test('self and willing targets need no roll', () => {
    const table = bridge([WARD, GRASP], {}, { actionsPerTurn: 2 });
    table.cast('Mage', 'Ward');
    table.cast('Mage', 'Grasp', ['Brute'], { willing: true });
    expect([table.question, table.effects('Mage'), table.hp('Brute'), magic(table)]).toEqual([
      null,
      ['Ward'],
      36,
      3,
    ]);
  });

  test('an unwilling touch is a melee attack', () => {
    const table = bridge([GRASP], { meleeAttack: 2 });
    table.cast('Mage', 'Grasp', ['Brute']);
    expect([13, 14].map((face) => outcomeOf(table.asked, face))).toEqual(['miss', 'success']);
  });

  test('a directed spell can be dodged', () => {
    const table = bridge([DART]);
    table.cast('Mage', 'Dart', ['Brute']);
    table.answer({ rolls: [{ outcome: 'dodged' }] });
    expect([table.hp('Brute'), magic(table)]).toEqual([40, 4]);
  });

  test('a directed 20 doubles the damage against the location’s DB', () => {
    const table = bridge([DART]);
    table.cast('Mage', 'Dart', ['Brute']);
    table.roll(20);
    table.roll(12);
    table.answer({ values: { armor: 3 } });
    table.roll(5);
    expect(table.hp('Brute')).toBe(40 - (10 - 3));
  });

  test('an indirect spell meets Intelligence and needs sight; a 20 scales it or hardens it', () => {
    const table = bridge([HEX]);
    table.cast('Mage', 'Hex', ['Brute']);
    expect(needed(table.asked, 'success')).toBe(11);
    table.roll(20);
    expect(table.options).toEqual(['+5 DL to dispel it', 'Scale one element for free']);
    table.answer();
    expect(table.world.effects[0].spell.dispelBonus).toBe(5);
    table.afflict('Mage', 'blinded');
    expect(table.offer('Mage', 'Hex').blocked).toBe('Cannot see the target');
  });
});

describe('dispelling', () => {
  function dispelling(level, targetLevel, prepare = () => undefined) {
    const table = bridge([{ name: 'Undo', level, interaction: 'dispel', instant: true }], {
      spellAttack: 6,
    });
    table.afflict('Mage', 'Curse', { spellLevel: targetLevel, source: table.id('Brute') });
    prepare(table);
    table.cast('Mage', 'Undo');
    return table;
  }

  test('example: one level higher adds a die after the casting roll and keeps the higher', () => {
    const table = dispelling(3, 2);
    expect(table.asked.dice).toEqual([{ count: 1, sides: 20 }]);
    table.roll(4);
    expect([table.asked.carried, table.asked.keep, needed(table.asked)]).toEqual([
      4,
      'highest',
      17,
    ]);
    table.roll(11);
    expect(table.effects('Mage')).toEqual([]);
  });

  test('example: injured and without a wand, the lowest of three dice joins the bonus die', () => {
    const table = dispelling(3, 2, (hurt) => {
      hurt.act('Mage', 'Edit numbers', { wounds: 1 });
      hurt.afflict('Mage', 'disarmed');
    });
    table.roll([19, 8, 15]);
    expect([table.asked.carried, table.asked.dice[0].count, needed(table.asked)]).toEqual([
      8, 1, 22,
    ]);
    table.roll(16);
    expect(table.effects('Mage')).toEqual(['Disarmed']);
  });

  test('a lower dispel keeps the lowest, and failing is no mishap', () => {
    const table = dispelling(2, 4);
    table.roll(18);
    table.roll([20, 12]);
    expect([table.question, table.effects('Mage'), magic(table)]).toEqual([null, ['Curse'], 4]);
  });

  test.each([
    [10, ['Curse']],
    [11, []],
  ])('at equal levels the kept %i decides alone', (face, left) => {
    const table = dispelling(2, 2);
    table.roll(face);
    expect([table.question, table.effects('Mage')]).toEqual([null, left]);
  });

  test('can start a duel under the house rule', () => {
    const table = dispelling(2, 2, (bent) => bent.houseRules({ dispelDuels: true }));
    table.roll(15);
    table.answer({ values: { feet: 50 } });
    table.roll(50);
    expect([table.duel.stakes, table.row('Brute').defense]).toEqual([
      { dice: 7, feet: 35 },
      'DB 24',
    ]);
    table.harm('damage', 3, 'Mage');
    expect(table.question.rolls[0].scale.target).toBe('DL 15 (10 + 3 damage + level 2)');
  });
});

test('odds with no target ticked say that they count no defence', () => {
  const table = bridge([DART]);
  const id = table.id('Mage');
  const offer = table.ruleset.castOffer(table.world, id, table.world.sheet(id).spells[0]);
  const notes = [[], table.ids('Brute')].map(
    (targets) => offer.preview({ targets }).forecasts[0].note,
  );
  expect(notes).toEqual(['With no target ticked, there is no defence to miss', undefined]);
});
