import { describe, expect, test } from 'vitest';
import { offersFor } from '../../../../shared/app/offers';
import { sumOf } from '../../../../shared/kernel/dice/roll';
import {
  barrow,
  BLINK,
  BOLT,
  CHARM,
  facingFailure,
  GLOW,
  parrying,
  rollTotal,
} from '../../../support/spell-law';
import { needed } from '../../../support/table';

const pp = (table, name = 'Mage') => table.gauge(name, 'PP');
const bonusOf = ({ modifiers }) => modifiers.reduce((sum, { value }) => sum + value, 0);
const lastTotal = (table) => table.entries.findLast(({ rolls }) => rolls.length > 0).rolls[0].total;

describe('open-ended rolls', () => {
  test.each([
    [[95], 95],
    [[96, 10], 106],
    [[100, 96, 3], 199],
    [[6], 6],
    [[5, 20], -15],
    [[3, 97, 4], -98],
  ])('%j is %i', (faces, total) => {
    const table = barrow();
    table.cast('Mage', 'Glow');
    table.roll(faces);
    expect(lastTotal(table)).toBe(total);
  });

  test('roll what a typed face opens, and refuse a face too many', () => {
    const table = barrow();
    table.cast('Mage', 'Glow');
    expect(() => table.roll([50, 50])).toThrow('more faces than there are dice');
    table.roll([98]);
    expect(lastTotal(table)).toBe(99);
  });

  test.each([
    [2, 'Spell failure'],
    [3, null],
  ])('an unmodified %i leaves %j', (face, title) => {
    const table = barrow([GLOW], { baseSpell: 100 });
    table.cast('Mage', 'Glow');
    table.roll(face);
    expect(table.title).toBe(title);
  });
});

describe('preparation', () => {
  function roundOfCasting(table, values) {
    table.cast('Mage', 'Glow', [], values);
    while (!table.question) table.next();
    return table.round;
  }

  test.each([
    [4, 1],
    [5, 2],
    [7, 2],
    [8, 3],
    [10, 3],
  ])('at level 10, a level %i spell takes %i rounds', (level, rounds) => {
    expect(roundOfCasting(barrow([{ ...GLOW, level }]))).toBe(rounds);
  });

  test('haste gives two rounds in one, but not a second spell', () => {
    const table = barrow([{ ...GLOW, level: 9 }, CHARM]);
    table.afflict('Mage', 'hasted');
    expect(roundOfCasting(table)).toBe(2);
    table.roll(50);
    expect([pp(table), table.offer('Mage', 'Charm').blocked]).toEqual([31, 'Has cast this round']);
  });

  test.each([
    ['1', 2, 25],
    ['2', 1, 50],
  ])('%s round early is cast in round %i at risk %i', (early, round, risk) => {
    const table = barrow([{ ...GLOW, level: 9 }]);
    expect([roundOfCasting(table, { early }), needed(table.asked)]).toEqual([round, risk + 1]);
  });

  test('can be cut short, or held', () => {
    const table = barrow([{ ...GLOW, level: 9 }]);
    table.cast('Mage', 'Glow');
    table.next(2);
    expect(table.offer('Mage', 'Cast Glow now').detail).toBe('1 round early');
    table.act('Mage', 'Hold');
    table.next(4);
    table.act('Mage', 'Cast Glow now');
    expect(table.title).toBe('Casting roll');
  });

  test('an instantaneous spell can follow another, and borrows the whole next round', () => {
    const table = barrow([GLOW, BLINK]);
    table.cast('Mage', 'Glow');
    table.roll(50);
    table.next();
    table.cast('Mage', 'Blink');
    table.roll(50);
    const blocks = () => ['Glow', 'Blink'].map((name) => table.offer('Mage', name).blocked);
    table.next();
    expect(blocks()).toEqual(Array(2).fill('This round was borrowed by the last'));
    table.next(2);
    expect(blocks()).toEqual([null, null]);
  });

  test('an intelligent item casts on top, for none of the bearer’s PP, and the preparation goes on', () => {
    const table = barrow(
      [
        { ...GLOW, level: 9 },
        { ...GLOW, name: 'Flare', level: 20, item: 'The ring' },
      ],
      { armour: 'metal' },
    );
    table.cast('Mage', 'Glow');
    table.cast('Mage', 'Flare');
    table.roll(50);
    expect([table.effects('Mage'), table.chips('Mage')[0], pp(table)]).toEqual([
      ['Flare'],
      'Glow 1/3',
      40,
    ]);
  });

  test('an item’s fumble loses its spell, and does nothing to the bearer', () => {
    const table = barrow([{ ...GLOW, item: 'The ring' }]);
    table.cast('Mage', 'Glow');
    table.roll(1);
    expect([table.title, table.effects('Mage'), pp(table)]).toEqual([null, [], 40]);
  });

  test('stun loses it; rounds of stun add up and drop by one a round', () => {
    const table = barrow([{ ...GLOW, level: 9 }]);
    table.cast('Mage', 'Glow');
    table.next();
    table.afflict('Mage', 'stunned', { length: 1 });
    table.afflict('Mage', 'stunned', { length: 2 });
    expect(table.chips('Mage')).toEqual(['PP 40 / 40', 'Stunned · 3 rounds']);
    table.next(5);
    expect(table.offer('Mage', 'Glow').blocked).toBe('Cannot act: stunned');
    table.next(2);
    expect(table.offer('Mage', 'Glow').blocked).toBeNull();
  });
});

describe('risk', () => {
  function riskOf(mage, values = {}, spell = GLOW) {
    const table = barrow([spell], mage);
    if (mage.injury) table.act('Mage', 'Edit numbers', { injury: mage.injury });
    table.cast('Mage', spell.name, spell.self ? [] : ['Foe'], values);
    while (!table.question) table.next();
    return table.title === 'Casting roll' ? 0 : needed(table.asked) - 1;
  }

  const REALMS = ['essence', 'arcane', 'channeling', 'ess-chan', 'men-chan', 'mentalism'];
  test.each([
    [{ armour: 'leather' }, {}, [20, 0, 0, 15, 0, 0]],
    [{ armour: 'metal' }, {}, [40, 40, 25, 35, 20, 0]],
    [{ metal: 'metal5' }, {}, [20, 0, 0, 20, 0, 0]],
    [{ metal: 'metal25' }, {}, [35, 35, 20, 30, 15, 0]],
    [{}, { hands: 'offHand' }, [15, 25, 0, 10, 0, 0]],
    [{}, { hands: 'noHands' }, [50, 70, 30, 40, 15, 0]],
    [{}, { noVocals: true }, [30, 45, 30, 30, 20, 0]],
    [{}, { noSymbol: true }, [0, 0, 30, 20, 20, 0]],
  ])('%j with %j, by realm', (mage, values, risks) => {
    expect(REALMS.map((realm) => riskOf({ ...mage, realm }, values))).toEqual(risks);
  });

  test('an elemental attack uses its own column, and the caster’s where that is blank', () => {
    expect(riskOf({ realm: 'arcane' }, { hands: 'noHands', noVocals: true }, BOLT)).toBe(50 + 45);
  });

  test('injury counts, but not for instantaneous spells or self-healing', () => {
    const healing = { ...GLOW, amount: '5', amountKind: 'healing' };
    expect([GLOW, BLINK, healing].map((spell) => riskOf({ injury: 15 }, {}, spell))).toEqual([
      15, 0, 0,
    ]);
  });

  test('a spell above the caster’s level is 15 + 5 a level', () => {
    expect(riskOf({}, {}, { ...GLOW, level: 12 })).toBe(25);
  });

  test('adds up in the cast form before anything is chosen', () => {
    const table = barrow([CHARM], { armour: 'leather' });
    const [offer] = offersFor(table.world, table.id('Mage'));
    expect(offer.preview({ noVocals: true }).lines[0]).toBe('Risk 50 · casting roll +0');
  });

  test.each([
    [21, 'Casting roll', 0],
    [20, 'Spell failure', 60],
  ])('against 20, a %i leads to %s at +%i', (face, title, bonus) => {
    const table = barrow([GLOW], { armour: 'leather' });
    table.cast('Mage', 'Glow');
    table.roll(face);
    expect([table.title, bonusOf(table.asked)]).toEqual([title, bonus]);
  });
});

describe('the failure table', () => {
  test.each([
    [[-40, 0], 'Unharmed', 'Casting roll', 40],
    [[1, 10], 'Backlash', 'Casting roll', 40],
    [[11, 25], 'Delayed', null, 40],
    [[26, 50], 'Lost', null, 40],
    [[51, 75], 'Drained', null, 38],
    [[76, 90], 'Critical A', 'A disruption critical on Mage', 38],
    [[91, 125], 'Critical B', 'B disruption critical on Mage', 38],
    [[126, 200], 'Critical C', 'C disruption critical on Mage', 38],
    [[201, 300], 'Critical D', 'D disruption critical on Mage', 38],
    [[301, 450], 'Critical E', 'E disruption critical on Mage', 38],
  ])('%j is %s', (edges, name, title, left) => {
    for (const total of edges) {
      const table = facingFailure('arcane');
      rollTotal(table, total);
      expect([
        table.log.some((line) => line.startsWith(`${name} for Mage`)),
        table.title,
        pp(table),
      ]).toEqual([true, title, left]);
    }
  });

  test.each([
    [
      'mentalism',
      GLOW,
      60,
      ['Stunned'],
      'C depression',
      ['Phobia of Glow', 'Phobia of Glow', 'Phobia of casting'],
    ],
    [
      'essence',
      GLOW,
      50,
      [],
      'C physical alteration',
      [25, 100, 250].map((feet) => `Withered the land for ${feet} ft`),
    ],
    ['essence', BOLT, 60, ['Stunned'], 'C fire', [5, 10, 25].map((years) => `Aged ${years} years`)],
    ['arcane', GLOW, 45, [], 'C disruption', [undefined, undefined, undefined]],
    [
      'channeling',
      GLOW,
      60,
      [],
      'C shock',
      ['Owes 2 hours of prayer', 'Owes 6 hours of prayer', 'Owes 7 days of penitence'],
    ],
    [
      'ess-chan',
      { ...GLOW, realm: 'channeling' },
      60,
      [],
      'C shock',
      ['Owes 2 hours of prayer', 'Owes 6 hours of prayer', 'Owes 7 days of penitence'],
    ],
  ])(
    '%s has its own backlash, criticals and lasting marks',
    (realm, spell, hp, backlash, critical, lasting) => {
      const after = (total) => {
        const table = facingFailure(realm, spell);
        rollTotal(table, total);
        return table;
      };
      expect([after(8).hp('Mage'), after(8).effects('Mage'), after(130).title]).toEqual([
        hp,
        backlash,
        `${critical} critical on Mage`,
      ]);
      expect([130, 230, 330].map((total) => after(total).effects('Mage')[0])).toEqual(lasting);
    },
  );

  test('a critical takes the hits, stun and penalty that the GM reads', () => {
    const table = facingFailure();
    rollTotal(table, 80);
    table.answer({ values: { hits: 9, stun: 2, penalty: 15 } });
    expect([table.hp('Mage'), table.chips('Mage')]).toEqual([
      51,
      ['PP 38 / 40', 'Injury penalty 15', 'Stunned · 2 rounds'],
    ]);
  });

  test('a delayed spell goes off a round later, with the caster at −90 for all else', () => {
    const table = facingFailure();
    rollTotal(table, 20);
    table.next(2);
    expect([bonusOf(table.asked), table.details('Mage').figures.at(-1).value]).toEqual([0, '−90']);
    table.roll(50);
    table.next();
    expect(table.effects('Mage')).toContain('Casting a late spell');
    table.next();
    expect([table.effects('Mage'), pp(table)]).toEqual([['Glow'], 38]);
  });

  test('a phobia of a list gives its penalty for its hours, until therapy', () => {
    const table = facingFailure('mentalism', CHARM);
    rollTotal(table, 230);
    table.answer();
    table.next(2);
    table.cast('Mage', 'Charm', ['Foe']);
    expect([bonusOf(table.asked), table.chips('Mage').slice(-2)]).toEqual([
      -40,
      ['Phobia of Minds', 'Gripped by phobia · 4 hours'],
    ]);
    table.cancel();
    table.act('Mage', 'Trigger: Phobia of Minds');
    expect(table.effects('Mage')).toEqual(['Phobia of Minds', 'Gripped by phobia']);
    table.run({ type: 'endFight' });
    table.act('Mage', 'Have therapy');
    table.roll(1);
    expect([table.effects('Mage'), table.view.time]).toEqual([[], 'Day 61, 08:00']);
  });

  test('channeling is barred until the prayer is done', () => {
    const table = facingFailure('channeling');
    rollTotal(table, 230);
    table.answer();
    table.run({ type: 'endFight' });
    expect(table.offer('Mage', 'Glow').blocked).toBe('Owes prayer or penitence');
    table.act('Mage', 'Do penance');
    expect([table.offer('Mage', 'Glow').blocked, table.view.time]).toEqual([null, 'Day 1, 14:00']);
  });
});

describe('the attack', () => {
  function attack(spell, values) {
    const table = barrow(
      [spell],
      { realm: 'mentalism', baseSpell: 7, directedSpell: 40, agility: 5 },
      { quickness: 15 },
    );
    table.cast('Mage', spell.name, ['Foe'], values);
    return table;
  }

  test.each([
    [0, 30],
    [1, 10],
    [10, 10],
    [11, 0],
    [50, 0],
    [51, -10],
    [100, -10],
    [101, -20],
    [300, -20],
    [301, -30],
  ])('a base spell at %i ft is at %i', (feet, modifier) =>
    expect(bonusOf(attack(CHARM, { feet }).asked)).toBe(7 + modifier),
  );

  test.each([
    [CHARM, { cover: 20, still: true }, 7 - 20 + 10],
    [CHARM, { aim: 'mirror', mirrorPenalty: 25 }, 7 - 25],
    [CHARM, { aim: 'guessed', guessPenalty: 40, media: [{ medium: 'liquid', feet: 9 }] }, 7 - 40],
    [BOLT, { cover: 60, still: true, rangeModifier: 35 }, 30 - 60 + 30 + 35],
    [BOLT, { hands: 'offHand' }, 25],
    [
      BOLT,
      {
        media: [
          { medium: 'liquid', feet: 9 },
          { medium: 'cloud', feet: 25, density: 0.3 },
        ],
      },
      30 - 9 - 8,
    ],
    [BOLT, { media: [{ medium: 'fire', penalty: 20 }] }, 30],
    [{ ...BOLT, element: 'ice' }, { media: [{ medium: 'fire', penalty: 20 }] }, 10],
  ])('%#: each modifier counts', (spell, values, bonus) =>
    expect(bonusOf(attack(spell, values).asked)).toBe(bonus),
  );

  test('each target of an elemental attack takes off their own Quickness, as does one in the way', () => {
    const table = barrow([BOLT], { realm: 'mentalism', directedSpell: 40 }, { quickness: 15 });
    table.add('Slug', { quickness: -5 });
    table.answer();
    table.cast('Mage', 'Bolt', ['Foe', 'Slug']);
    table.roll(50);
    expect(table.title).toBe('Bolt: attack of 75 on Foe');
    table.answer();
    expect(table.title).toBe('Bolt: attack of 95 on Slug');
    table.answer();

    table.act('Mage', 'Bolt', { targets: table.ids('Foe'), media: [{ medium: 'creature' }] }, true);
    table.roll(50);
    table.answer({ values: { struck: table.id('Slug') } });
    expect(table.title).toBe('Bolt: attack of 95 on Slug');
  });

  test.each([
    [CHARM, { media: [{ medium: 'solid' }] }, 'A base attack of 57'],
    [CHARM, { media: [{ medium: 'creature', affected: true }] }, null],
    [CHARM, { aim: 'reflection' }, null],
    [BOLT, { media: [{ medium: 'solid' }] }, null],
    [BOLT, { media: [{ medium: 'force' }] }, null],
    [BOLT, { media: [{ medium: 'air' }] }, 'Bolt: attack of 80 on Foe'],
  ])(
    '%#: what lies between lets it through or stops it, and it is paid for',
    (spell, values, title) => {
      const table = attack(spell, values);
      table.roll(50);
      expect([table.title, pp(table)]).toEqual([title, 38]);
    },
  );

  test.each([
    ['fire', 20],
    ['water', -20],
    ['cold', -20],
    ['lightning', 0],
  ])('fire meets a level 6 wall of %s at %i', (element, bonus) => {
    const table = attack(BOLT, {
      media: [
        { medium: 'wall', element, level: 6 },
        { medium: 'gas', inflammable: true },
      ],
    });
    table.roll(50);
    expect([needed(table.asked), bonusOf(table.asked)]).toEqual([50 + 28 - 10, bonus]);
    rollTotal(table, 68);
    expect(table.log.at(-1)).toBe('Bolt ignites the gas!');
  });

  test.each([
    [74, ['Charm']],
    [75, []],
  ])('level 10 on 5 needs 65; with −10 from the table a %i leaves %j', (face, effects) => {
    const table = attack(CHARM, {});
    table.roll(50);
    table.answer({ values: { modifier: -10 } });
    table.roll(face);
    expect(table.effects('Foe')).toEqual(effects);
  });
});

describe('parrying', () => {
  test.each([
    [[-30, 0], 'C stun critical on Foe', 9],
    [[1, 100], 'A base attack of 50', 9],
    [[101, 150], null, 9],
    [[151, 200], null, 10],
    [[201, 280], 'Where does Charm go?', 9],
  ])('%j leads to %j with %i PP, takes the round, and the caster pays', (edges, title, left) => {
    for (const total of edges) {
      const table = parrying();
      rollTotal(table, total);
      expect([table.title, pp(table, 'Foe'), table.effects('Foe'), pp(table)]).toEqual([
        title,
        left,
        ['Parrying'],
        38,
      ]);
    }
  });

  test.each([
    ['essence', 0],
    ['ess-chan', 0],
    ['men-chan', -20],
  ])('an Essence spell is parried by %s at %i', (realm, bonus) => {
    expect(bonusOf(parrying({ realm }).asked)).toBe(bonus);
  });

  test('a redirected spell can find its own caster', () => {
    const table = parrying();
    rollTotal(table, 210);
    table.answer({ values: { target: table.id('Mage') } });
    table.answer();
    table.roll(10);
    expect(table.effects('Mage')).toEqual(['Charm']);
  });

  test('is not offered to someone who has acted', () => {
    const table = barrow([{ ...CHARM, instantaneous: true }], {}, { channeling: 90 });
    table.next();
    table.cast('Mage', 'Charm', ['Foe']);
    table.roll(50);
    expect(table.title).toBe('A base attack of 50');
  });
});

describe('skills', () => {
  function mastering(skill) {
    const table = barrow([GLOW], { masteries: [{ skill, name: 'Smoke rings' }] });
    table.cast('Mage', 'Glow', [], { mastery: '0' });
    return table;
  }

  test.each([
    [[-20, 0], 'Spell failure', 50, 'Glow slips from Mage.'],
    [[1, 25], 'Spell failure', 0, 'Glow slips from Mage.'],
    [[26, 100], 'Casting roll', 0, 'Glow keeps its usual form.'],
    [[101, 250], 'Casting roll', 0, 'Glow takes its modified form.'],
  ])('a mastery of %j leads to %s at +%i', (edges, title, bonus, line) => {
    for (const total of edges) {
      const table = mastering('another');
      rollTotal(table, total);
      expect([table.title, bonusOf(table.asked), table.log.at(-1)]).toEqual([title, bonus, line]);
    }
  });

  test.each([
    [[26, 100], 10],
    [[101, 110], 11],
    [[111, 130], 12],
    [[131, 160], 13],
    [[161, 200], 14],
    [[201, 280], 15],
  ])('a Duration of %j lasts %i rounds', (edges, rounds) => {
    for (const total of edges) {
      const table = mastering('duration');
      rollTotal(table, total);
      table.roll(50);
      expect(table.chips('Mage')).toContain(`Glow · ${rounds} rounds`);
    }
  });

  test.each([
    [[-20, 0], 'Spell failure', 20],
    [[1, 25], 'Spell failure', 10],
    [[26, 75], 'Spell failure', 4],
    [[76, 100], null, null],
    [[101, 180], 'Casting roll', 0],
  ])(
    'silent casting of %j leads to %j at %j, with no risk for hands or voice',
    (edges, title, bonus) => {
      for (const total of edges) {
        const table = barrow();
        table.afflict('Mage', 'silenced');
        table.afflict('Mage', 'bound');
        table.cast('Mage', 'Glow', [], { silent: true });
        expect(bonusOf(table.asked)).toBe(-2);
        rollTotal(table, total);
        expect([table.title, table.question && bonusOf(table.asked), pp(table)]).toEqual([
          title,
          bonus,
          40,
        ]);
      }
    },
  );

  test.each([
    [21, true],
    [22, false],
  ])('will 89, level 10 and 3 ranks control level %i: %s', (level, works) => {
    const table = barrow(
      [GLOW],
      { will: 89, masteries: [{ skill: 'control', ranks: 3 }] },
      { level },
    );
    const command = { type: 'act', id: table.id('Mage'), offerId: 'control' };
    expect(table.refusal(command) === undefined).toBe(works);
  });
});

describe('meditation', () => {
  function drained(max = 40) {
    const table = barrow([GLOW], { pp: max });
    table.run({ type: 'endFight' });
    table.act('Mage', 'Edit numbers', { ppSpent: 0 });
    return table;
  }

  test.each([
    [[-160, -100], 0, '−40', ['Troubled mind · 7 days']],
    [[-99, -50], 0, '−30', ['Troubled mind · 3 days']],
    [[-49, 0], 0, '−20', ['Troubled mind · 24 hours']],
    [[1, 25], 0, '+0', []],
    [[26, 100], 5, '+0', []],
    [[101, 150], 10, '+0', []],
    [[151, 200], 15, '+0', []],
    [[201, 250], 20, '+0', []],
    [[251, 330], 25, '+0', []],
  ])('%j gives %i of 40 PP and %s to actions', (edges, gained, actions, chips) => {
    for (const total of edges) {
      const table = drained();
      table.act('Mage', 'Meditate');
      rollTotal(table, total);
      expect([
        pp(table),
        table.details('Mage').figures.at(-1).value,
        table.chips('Mage').slice(1),
      ]).toEqual([gained, actions, chips]);
    }
  });

  test('carries fractions, and of several penalties the worst stands', () => {
    const table = drained(12);
    table.act('Mage', 'Meditate', { hours: 5 });
    for (const total of [50, 50, -60, -10]) rollTotal(table, total);
    expect([
      pp(table),
      table.asked.modifiers.filter(({ ignored }) => !ignored).map(({ value }) => value),
    ]).toEqual([3, [0, -100]]);
    table.cancel();
    table.run({ type: 'rest' });
    expect(pp(table)).toBe(12);
  });

  test('after a total of −10 the next hour is at −100 in all, and other skills at −20', () => {
    const table = barrow([GLOW], { masteries: [{ skill: 'flourish' }] });
    const counted = () => sumOf(table.asked.modifiers);
    table.run({ type: 'endFight' });
    table.act('Mage', 'Meditate', { hours: 2 });
    rollTotal(table, -10);
    expect(counted()).toBe(-100);
    table.cancel();
    expect(table.details('Mage').downtime).toEqual(['40 of 40 PP · meditation −100']);
    table.act('Mage', 'Use a mastery');
    expect(counted()).toBe(-20);
  });

  test('a penalty from another cause still adds to the −100', () => {
    const table = drained();
    table.afflict('Mage', 'Blight', { bonuses: [{ stat: 'actions', value: -15 }] });
    table.act('Mage', 'Meditate', { hours: 2 });
    rollTotal(table, -5);
    expect(sumOf(table.asked.modifiers)).toBe(-115);
  });

  test('a sitting that goes from bad to worse leaves one line on the sheet', () => {
    const table = drained();
    table.act('Mage', 'Meditate', { hours: 5 });
    for (const total of [-10, -60, -10, -60, -10]) rollTotal(table, total);
    expect(table.details('Mage').effects).toMatchObject([
      {
        name: 'Troubled mind',
        remaining: '2 days 23 hours',
        detail: '−30 All actions · −100 Meditation',
      },
    ]);
  });

  test('a milder penalty is kept if it will outlast a worse one', () => {
    const table = drained();
    const actions = () => table.details('Mage').figures.at(-1).value;
    table.act('Mage', 'Meditate');
    rollTotal(table, -60);
    table.run({ type: 'passTime', length: 60, unit: 'hours' });
    table.act('Mage', 'Meditate');
    rollTotal(table, -10);
    expect(actions()).toBe('−30');
    table.run({ type: 'passTime', length: 12, unit: 'hours' });
    expect(actions()).toBe('−20');
  });
});
