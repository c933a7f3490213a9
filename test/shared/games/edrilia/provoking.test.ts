import { describe, expect, test } from 'vitest';
import { attackOffers } from '../../../../shared/features/attacks/offers';
import { strideOf } from '../../../../shared/features/opportunities/footwork';
import { field } from '../../../support/field';

const ONE = 'Ash provokes an attack of opportunity';
const TRAINED = { cmb: '+6', cmd: '15' };
const wrestling = (picture, ash = {}) =>
  field(picture, { Ash: { ...TRAINED, ...ash }, Orc: TRAINED });

describe('a manoeuvre on the map', () => {
  test('is refused out of reach, unless the GM allows it', () => {
    const table = wrestling('A.O');
    expect(() => table.attack('Ash', 'Manoeuvre', 'Orc')).toThrow(/Orc is 10 ft away/);
    table.attack('Ash', 'Manoeuvre', 'Orc', { anyRange: true });
    expect(table.bonuses).toEqual([6]);
  });

  test('trips at the reach of a polearm, which is no help to a grapple', () => {
    const table = wrestling('A.O', { melee: 'guisarme +5 (2d4)' });
    expect(() => table.attack('Ash', 'Manoeuvre', 'Orc')).toThrow(/10 ft away/);
    table.attack('Ash', 'Manoeuvre', 'Orc', { maneuver: 'trip' });
    expect(table.bonuses).toEqual([6]);
  });

  test.each([
    [{}, 8],
    [{ flankingIs: 'no' }, 6],
  ])('from a flank, told %j, is at +%i', (told, bonus) => {
    const table = wrestling('AOB', { feats: 'Improved Trip' });
    table.attack('Ash', 'Manoeuvre', 'Orc', { maneuver: 'trip', ...told });
    expect(table.bonuses).toEqual([bonus]);
  });

  test('that follows a hit gains from the flank too', () => {
    const table = wrestling('AOB', { melee: 'bite +5 (1d6 plus grab)' });
    table.attack('Ash', 'Bite', 'Orc');
    table.roll(15);
    table.roll(1);
    expect(table.bonuses).toEqual([6 + 4 + 2]);
  });

  test('provokes its target alone, and the damage comes off the roll', () => {
    const table = wrestling('GAO');
    table.attack('Ash', 'Manoeuvre', 'Orc', { maneuver: 'trip' });
    expect(table.title).toBe(ONE);
    table.choose('Attack');
    table.roll(15);
    table.roll(4);
    expect([table.lost('Ash'), table.bonuses]).toEqual([4, [2]]);
  });

  test('provokes nothing as a grapple by a creature with grab', () => {
    const table = wrestling('AO', { melee: 'bite +5 (1d6 plus grab)' });
    table.attack('Ash', 'Manoeuvre', 'Orc');
    expect(table.title).toBe('Grapple: Ash on Orc');
  });
});

describe('standing up', () => {
  test('is struck at while still prone, and then ends the condition', () => {
    const table = field('AO');
    table.afflict('Ash', 'Prone');
    table.act('Ash', 'Stand up');
    table.choose('Attack');
    expect(table.neededToHit).toBe(15 - 4);
    table.roll(2);
    expect([table.has('Ash', 'prone'), table.log.at(-1)]).toEqual([false, 'Ash stands up.']);
  });

  test('takes a move, so it leaves one attack or one more move, until the next turn', () => {
    const table = field('A.........O', { Ash: { melee: 'sword +6/+1 (1d8)' } });
    const gaits = () => strideOf(table.world, table.id('Ash')).gaits.length;
    table.afflict('Ash', 'Prone');
    table.act('Ash', 'Stand up');
    const full = table.details('Ash').offers.find(({ label }) => label.startsWith('Full attack'));
    expect([gaits(), full.blocked]).toEqual([0, 'Having stood up allows one attack']);
    table.next(2);
    expect(gaits()).toBe(2);
  });

  test('is not offered to someone on their feet', () => {
    expect(
      field('AO')
        .details('Ash')
        .offers.map(({ label }) => label),
    ).not.toContain('Stand up');
  });
});

test.each([
  [1, 'Full attack: sword', false],
  [2, 'Sword', true],
])('after a move of %i squares, the first attack on offer is %s', (squares, label, isWarned) => {
  const table = field('A.........O', { Ash: { melee: 'sword +6/+1 (1d8)' } });
  const [id, target] = [table.id('Ash'), table.id('Orc')];
  table.walk('Ash', squares, 0);
  const attacks = attackOffers(table.world, id);
  const full = attacks.find((offer) => offer.label.startsWith('Full attack'));
  const warning = 'Ash has moved in this turn, which leaves one attack';
  expect(attacks[0].label).toBe(label);
  expect(full.preview({ target }).lines.includes(warning)).toBe(isWarned);
});

describe('an unarmed blow', () => {
  const punching = (ash = {}, orc = {}) => {
    const table = field('GAO', { Ash: { melee: 'unarmed strike +5 (1d3)', ...ash }, Orc: orc });
    table.attack('Ash', 'Unarmed strike', 'Orc');
    return table.title;
  };

  test('provokes its target alone', () => {
    expect(punching()).toBe(ONE);
  });

  test('provokes nothing with the feat, or from a foe who is unarmed too', () => {
    expect(punching({ feats: 'Improved Unarmed Strike' })).toBe('Ash attacks Orc');
    expect(punching({}, { melee: 'unarmed strike +5 (1d3)' })).toBe('Ash attacks Orc');
  });
});

describe('an item', () => {
  const gear = 'potion of cure light wounds, scroll of magic missile, wand of magic missile';

  test('that is drunk provokes first, and does nothing for someone who is dropped', () => {
    const table = field('AO', { Ash: { gear, maxHp: 5 } });
    table.use('Ash', 'Potion of cure light wounds');
    table.choose('Attack');
    table.roll(15);
    table.roll(8);
    expect([table.question, table.hp('Ash')]).toEqual([null, -3]);
  });

  test('that is read provokes, and says what a hit calls for', () => {
    const table = field('AO', { Ash: { gear } });
    table.use('Ash', 'Scroll of magic missile', ['Orc']);
    table.choose('Attack');
    table.roll(15);
    table.roll(3);
    expect(table.log).toContain('Left to you: a reader who was hit needs a concentration check.');
  });

  test('that is a wand provokes nothing', () => {
    const table = field('AO', { Ash: { gear } });
    table.use('Ash', 'Wand of magic missile', ['Orc']);
    expect(table.title).toMatch(/^Damage/);
  });
});
