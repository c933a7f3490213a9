import { bridge, facingMishap, HEX, LANCE } from '../../../support/edge';
import { duelling, incoming, pushOrb, rivals, SPELLS } from '../../../support/edrilia';
import {
  barrow,
  CHARM,
  facingFailure,
  GLOW,
  lateAtNobody,
  parrying,
  readyAtNobody,
  rollTotal,
} from '../../../support/spell-law';

/** Plays a path again and again, cancelling one question further along each time. */
function cancellingEachQuestion(begin, answers) {
  for (let answered = 0; answered <= answers.length; answered += 1) {
    const table = begin();
    for (const answer of answers.slice(0, answered)) answer(table);
    if (table.open) table.cancel();
  }
}

const enter = (table) => table.answer();
const face =
  (...faces) =>
  (table) =>
    table.roll(...faces);

/** Turns that random play seldom takes. What they lead to is asserted in test/shared/games. */
export const RARE_PATHS = {
  detonationIntoAWall() {
    const begin = () => {
      const table = duelling();
      pushOrb(table, 'right', 3);
      return table;
    };
    cancellingEachQuestion(begin, [
      enter,
      (table) => table.answer({ values: { clear: 5 } }),
      enter,
    ]);
    cancellingEachQuestion(begin, [enter, enter]);
  },
  deathsInADuel() {
    duelling().hurt(99, 'Ilse', 'Mordant');
    const begin = () => {
      const table = duelling();
      table.hurt(99, 'Mordant');
      return table;
    };
    cancellingEachQuestion(begin, [enter]);
  },
  pausedAndResumed() {
    const table = bridge();
    table.cast('Mage', 'Lance', ['Brute']);
    table.act('Mage', 'Pause');
    table.act('Mage', 'Resume Lance');
  },
  stunnedWhilePreparing() {
    const table = bridge();
    table.cast('Mage', 'Lance', ['Brute']);
    table.afflict('Mage', 'stunned');
  },
  tieRolledAgain() {
    const table = duelling({ duelTie: 'again' });
    table.next();
    table.roll(5, 7);
  },
  counters() {
    cancellingEachQuestion(() => incoming([SPELLS.lightningBolt]), [enter, face(20), enter]);
    const unseen = (table) => table.choose('Dispel it unseen');
    cancellingEachQuestion(() => incoming([SPELLS.dispelMagic]), [unseen, enter, face(20)]);
    cancellingEachQuestion(
      () => incoming([SPELLS.dispelMagic]),
      [unseen, (table) => table.choose('Let it pass')],
    );
  },
  readiedInMidSpell() {
    const table = rivals([{ name: 'Slow', level: 1, time: 'rounds', rounds: 3 }], [SPELLS.haste]);
    table.cast('Ilse', 'Slow');
    table.act('Ilse', 'Ready a counterspell', { opponent: table.id('Mordant') }, true);
  },
  slowSpells() {
    const table = rivals(
      [SPELLS.iceStorm, SPELLS.haste, { name: 'Quick', level: 1, time: 'swift' }],
      [{ ...SPELLS.slow, time: 'rounds', rounds: 2 }],
    );
    table.act('Ilse', 'Ready a counterspell');
    table.cast('Ilse', 'Quick');
    table.next();
    table.cast('Mordant', 'Slow', ['Guard']);
    table.choose('Let it pass');
    table.next(5);
    table.act('Ilse', 'Ready a counterspell');
    for (const answer of [enter, face(20), enter]) answer(table);
  },
  errantSpells() {
    const atBrute = (table) => table.answer({ values: { target: table.id('Brute') } });
    cancellingEachQuestion(facingMishap, [face(20), face(3), atBrute, enter]);
    cancellingEachQuestion(facingMishap, [face(20), face(3), enter]);
    cancellingEachQuestion(
      () => facingMishap({ ...HEX, level: 5 }),
      [face(20), enter, face(4, 4), face(4, 5)],
    );
  },
  vanishedTarget() {
    const begin = () => {
      const table = bridge();
      table.cast('Mage', LANCE.name, ['Brute']);
      table.remove('Brute');
      table.next(2);
      return table;
    };
    cancellingEachQuestion(begin, [(table) => table.answer({ values: { targets: ['nobody'] } })]);
  },
  movingInstead() {
    const table = bridge();
    table.cast('Mage', LANCE.name, ['Brute']);
    table.next(2);
    table.act('Mage', 'Move instead');
  },
  masteryGoesWrong() {
    const begin = () => {
      const table = barrow([GLOW], { masteries: [{ skill: 'flourish' }] });
      table.run({ type: 'endFight' });
      table.cast('Mage', 'Glow', [], { mastery: '0' });
      return table;
    };
    cancellingEachQuestion(begin, [face(10), face(20)]);
  },
  silenceWaived() {
    const table = barrow();
    table.cast('Mage', 'Glow', [], { silent: true });
    table.cancel();
  },
  lateSpellReplaced() {
    const table = facingFailure();
    table.roll(20);
    table.act('Mage', 'Glow', {}, true);
  },
  lateSpellGoesOff() {
    const table = facingFailure();
    table.roll(20);
    table.next(2);
  },
  spellLawTargetDies() {
    const atNobody = (table) => table.answer({ values: { targets: ['nobody'] } });
    for (const begin of [readyAtNobody, lateAtNobody]) cancellingEachQuestion(begin, [atNobody]);
  },
  parries() {
    for (const total of [-20, 120, 210])
      cancellingEachQuestion(parrying, [(table) => rollTotal(table, total)]);
    cancellingEachQuestion(parrying, [(table) => rollTotal(table, 160)]);
    cancellingEachQuestion(parrying, [(table) => rollTotal(table, 210), enter]);
    const declined = barrow([CHARM], {}, { channeling: 10 });
    declined.cast('Mage', 'Charm', ['Foe']);
    declined.roll(50);
    declined.cancel();
  },
  itemFumbles() {
    const table = barrow([{ ...GLOW, item: 'The ring' }]);
    table.cast('Mage', 'Glow');
    table.roll(1);
  },
  lateSpellLost() {
    const table = facingFailure();
    table.roll(20);
    table.afflict('Mage', 'stunned');
  },
  silencedAndDisarmed() {
    const table = bridge();
    table.cast('Mage', LANCE.name, ['Brute']);
    table.afflict('Mage', 'silenced');
    table.afflict('Mage', 'disarmed');
    table.next(4);
    table.hurt(1, 'Mage');
    table.act('Mage', 'Resume Lance');
  },
};
