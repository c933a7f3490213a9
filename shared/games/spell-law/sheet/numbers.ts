import { DEFENSE } from '../../../actions/numbers/bonuses';
import { type NumberRule, termsOn } from '../../../actions/numbers/number-of';
import { COUNTERS, sheetForm } from './sheet';

const term = termsOn(sheetForm);

/** Adding 0 turns "-0" into the plain zero that JSON stores. */
function fifthOf(bonus: number): number {
  return Math.trunc(bonus / 5) + 0;
}

export const NUMBERS = {
  defense: { printed: [term('DB', 'defense')], stats: [DEFENSE] },
  quickness: { printed: [term('Quickness', 'quickness')], stats: [] },
  resistance: { printed: [term('resistance', 'resistance')], stats: ['resistance'] },
  baseSpell: { printed: [term('base spell', 'baseSpell')], stats: ['actions'] },
  directedSpell: { printed: [term('directed spell', 'directedSpell')], stats: ['actions'] },
  /** Its base is the attack’s own offensive bonus. */
  offense: {
    printed: [{ label: 'injury', valueFor: (world, id) => 0 - world.counter(id, COUNTERS.injury) }],
    stats: ['actions'],
  },
  /** Any skill roll. Its base is the skill's own bonus. */
  action: { printed: [], stats: ['actions'] },
  meditation: { printed: [term('meditation', 'meditation')], stats: ['meditation', 'actions'] },
  /** A duel's DCs are made for a d20, so percentile bonuses count for a fifth there. */
  duelSave: { printed: [term('Quickness ÷ 5', ({ quickness }) => fifthOf(quickness))], stats: [] },
  concentration: { printed: [term('level', 'level')], stats: [] },
} satisfies Record<string, NumberRule>;
