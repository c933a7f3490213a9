import { describe, expect, test } from 'vitest';
import { SPELLS } from '../../../../shared/games/adventures-edge/content/starters/spells';
import { bridge, DART, facingMishap, LANCE } from '../../../support/edge';
import { needed } from '../../../support/table';

const magic = (table) => table.gauge('Mage', 'Magic');

describe('a spell on a preparing caster', () => {
  /** Mage is one action into Lance, and Brute has cast the spell at Mage. */
  function aimedAtMage(spell, values = {}) {
    const table = bridge();
    const stats = { casterLevel: 6, intelligence: 22, magic: 5, spellAttack: 8, meleeAttack: 8 };
    table.run({ type: 'editSheet', id: table.id('Brute'), values: stats });
    table.run({ type: 'saveSpell', id: table.id('Brute'), values: { ...spell, instant: true } });
    table.cast('Mage', 'Lance', ['Brute']);
    table.next();
    table.cast('Brute', spell.name, ['Mage'], values);
    return table;
  }
  const enter = (table) => table.answer();

  test.each([
    ['Soot in the Eyes', SPELLS.soot, 15, []],
    ['Soot in the Eyes on a 20', SPELLS.soot, 20, []],
    ['an indirect Hush', SPELLS.hush, 15, []],
    ['a touch that does nothing', { name: 'Tap', level: 1, delivery: 'touch' }, 15, []],
    ['nonlethal damage', SPELLS.cuff, 15, [enter]],
    ['damage and a condition', SPELLS.gust, 15, [enter]],
  ])('owes one Discipline check if it hits: %s', (_name, spell, face, answers) => {
    const table = aimedAtMage(spell);
    table.roll(face);
    for (const answer of answers) answer(table);
    table.next();
    expect(table.title).toBe('Discipline check');
    expect(table.log.filter((line) => line.includes('owes a Discipline'))).toHaveLength(1);
  });

  test('owes it at DL 15 + level', () => {
    const table = aimedAtMage(SPELLS.soot);
    table.roll(15);
    table.next();
    expect(needed(table.asked)).toBe(20);
  });

  test.each([
    ['is dodged', SPELLS.soot, {}, (table) => table.answer({ rolls: [{ outcome: 'dodged' }] })],
    ['is welcome', SPELLS.knit, { willing: true }, enter],
  ])('owes none if it %s', (_how, spell, values, answer) => {
    const table = aimedAtMage(spell, values);
    answer(table);
    table.next();
    expect([table.question, table.chips('Mage')[0]]).toEqual([null, 'Lance 2/3']);
  });
});

describe('what a spell needs at its last action', () => {
  function begun(spell) {
    const table = bridge([spell]);
    table.cast('Mage', spell.name, ['Brute']);
    return table;
  }

  test('a blinded caster holds Briar Snare, unpaid, until they can see', () => {
    const table = begun(SPELLS.briars);
    table.afflict('Mage', 'blinded', { length: 2 });
    table.next(2);
    expect([table.question, table.effects('Brute'), magic(table)]).toEqual([null, [], 5]);
    expect(table.log).toContain('Mage cannot see the target to finish.');
    table.act('Mage', 'Resume Briar Snare');
    expect(table.question).toBeNull();
    table.next(4);
    table.act('Mage', 'Resume Briar Snare');
    table.roll(15);
    expect([table.effects('Brute'), magic(table)]).toEqual([['Briar Snare'], 4]);
  });

  test.each([
    ['needs no sight', { ...SPELLS.briars, needsSight: false }],
    ['is directed', SPELLS.soot],
  ])('blindness does not stop one that %s', (_why, spell) => {
    const table = begun(spell);
    table.afflict('Mage', 'blinded');
    table.next(2);
    expect(table.title).toBe('Spell attack');
  });

  test('blindness does not stop one that the GM let a blind caster begin', () => {
    const table = bridge([SPELLS.briars]);
    table.afflict('Mage', 'blinded');
    table.act('Mage', 'Briar Snare', { targets: table.ids('Brute') }, true);
    table.next(2);
    expect(table.title).toBe('Spell attack');
  });

  test('a caster whose Magic has gone holds it', () => {
    const table = begun(SPELLS.briars);
    table.run({ type: 'editSheet', id: table.id('Mage'), values: { magic: 0 } });
    table.next(2);
    expect([table.question, table.chips('Mage')[0]]).toEqual([null, 'Briar Snare, paused 1/2']);
  });

  test('a target who has moved out of range is asked about', () => {
    const table = bridge([SPELLS.soot]);
    table.drawMap('M.B.......\n..........', { M: 'Mage', B: 'Brute' });
    table.cast('Mage', 'Soot in the Eyes', ['Brute']);
    table.run({ type: 'placeToken', id: table.id('Brute'), at: { x: 9, y: 0 } });
    table.next(2);
    expect(table.title).toBe('A new target for Soot in the Eyes');
    table.answer({ values: { targets: table.ids('Brute') } });
    expect(table.title).toBe('Spell attack');
  });
});

describe('an errant Unpick', () => {
  /** It was meant for the Ward on Brute. */
  function erring(luck, prepare = () => undefined) {
    const table = bridge([SPELLS.unpick]);
    table.afflict('Brute', 'Ward', { spellLevel: 2 });
    table.cast('Mage', 'Unpick');
    prepare(table);
    table.hurt(0, 'Mage');
    table.next(2);
    table.roll(1);
    table.roll(20);
    table.answer();
    const faceOf = ({ rollerId }) => luck[table.world.name(rollerId)];
    table.roll(...table.question.rolls.map(faceOf));
    return table;
  }

  test('works on the spell it was meant for, if it finds its bearer', () => {
    const table = erring({ Mage: 15, Brute: 2 }, (begun) =>
      begun.afflict('Brute', 'Newer', { spellLevel: 1 }),
    );
    expect([table.title, needed(table.asked)]).toEqual(['Unpick against Ward', 17]);
    table.roll([3, 15]);
    expect([table.effects('Brute'), magic(table)]).toEqual([['Newer'], 4]);
  });

  test('works on the newest spell of anyone else', () => {
    const table = erring({ Mage: 2, Brute: 15 }, (begun) => {
      for (const name of ['Old', 'New']) begun.afflict('Mage', name, { spellLevel: 1 });
    });
    table.roll([3, 4, 15]);
    expect([table.effects('Mage'), table.effects('Brute')]).toEqual([['Old'], ['Ward']]);
  });

  test('says so if there is none', () => {
    const table = erring({ Mage: 2, Brute: 15 });
    expect([table.question, table.effects('Brute'), magic(table)]).toEqual([null, ['Ward'], 4]);
    expect(table.log).toContain('Unpick finds no spell on Mage to work on.');
  });
});

describe('the casting action', () => {
  const SPENT = 'No casting action left this turn';
  function inRound(round) {
    const table = bridge([LANCE, DART]);
    table.cast('Mage', 'Lance', ['Brute']);
    table.next(2 * (round - 1));
    return table;
  }

  test.each([
    ['that the turn spent by itself is given back', 2, ['Drop Lance'], null],
    ['is given back after a pause too', 2, ['Pause', 'Drop Lance'], null],
    ['that the GM spent stays spent', 1, ['Drop Lance'], SPENT],
    ['that became a move stays spent', 2, ['Move instead', 'Drop Lance'], SPENT],
  ])('%s', (_what, round, actions, blocked) => {
    const table = inRound(round);
    for (const action of actions) table.act('Mage', action);
    expect(table.offer('Mage', 'Dart').blocked).toBe(blocked);
  });

  test('goes to another spell that is begun in place of the first, once', () => {
    const table = inRound(2);
    table.cast('Mage', 'Dart', ['Brute']);
    table.roll(15);
    table.total(4);
    expect([table.hp('Brute'), table.offer('Mage', 'Dart').blocked]).toEqual([36, SPENT]);
  });

  test('is given back when the spell is held at its roll and then dropped', () => {
    const table = inRound(3);
    table.cancel();
    table.act('Mage', 'Drop Lance');
    expect(table.offer('Mage', 'Dart').blocked).toBeNull();
  });

  test('is given back after a Discipline check', () => {
    const table = inRound(1);
    table.hurt(0, 'Mage');
    table.next(2);
    table.roll(20);
    table.act('Mage', 'Drop Lance');
    expect(table.offer('Mage', 'Dart').blocked).toBeNull();
  });
});

describe('the players’ log', () => {
  const toldOf = (table) => table.seen.log.map(({ text }) => text);

  test.each([
    ['dropped', (table) => table.act('Mage', 'Drop Lance')],
    ['lost to a stun', (table) => table.afflict('Mage', 'stunned')],
  ])('has a preparation that is %s', (_how, lose) => {
    const table = bridge();
    table.cast('Mage', 'Lance', ['Brute']);
    lose(table);
    expect(toldOf(table)).toContain('Mage stops casting Lance.');
  });

  test('has a miss and a mishap', () => {
    const missing = bridge([DART]);
    missing.cast('Mage', 'Dart', ['Brute']);
    missing.roll(5);
    const failing = facingMishap();
    failing.roll(16);
    expect(toldOf(missing)).toContain('Mage misses with Dart.');
    expect(toldOf(failing)).toContain('Mage’s spell goes wrong.');
  });
});
