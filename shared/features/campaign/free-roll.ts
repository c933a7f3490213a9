import { atLevel, fixed } from '../../actions/language/quantity';
import { diceCount, diceText, formulaSchema, formulaText } from '../../kernel/dice/notation';
import { type RollDie, type Rolled, withFaces } from '../../kernel/dice/roll';
import { facesFor } from '../../kernel/engine/answers';
import { refuse } from '../../kernel/refusal';
import { comparable, signed } from '../../kernel/text';

const OPEN_ENDED =
  /^(?:oe|open[- ]?ended) ?(?:1?d(?:100|%))?|^1?d(?:100|%) ?(?:oe|open(?:[- ]?ended)?|!)/;
const KEEP = /(?<=d\d+) ?k([hl]?)(\d*)/;

/** Rolls what the GM types: "3d6+2", "2d20kh1+8", "4d6kh3", or "d100oe+45" for an open-ended d100. */
export function freeRoll(typed: string, rollDie: RollDie): { text: string; rolled: Rolled } {
  const plain = comparable(typed);
  const openEnded = OPEN_ENDED.test(plain);
  const [keeping, end, kept] = KEEP.exec(plain) ?? [];
  const parsed = formulaSchema.safeParse(plain.replace(OPEN_ENDED, 'd100').replace(KEEP, ''));
  const formula =
    parsed.data ?? refuse('invalid', parsed.error?.issues[0]?.message ?? '', 'formula');
  const roll = {
    rollerId: null,
    label: 'Roll',
    ...atLevel([fixed(formula)], 1),
    ...(openEnded && { openEnded }),
  };
  if ((keeping || openEnded) && formula.dice.length !== 1)
    refuse(
      'invalid',
      'Keep dice, or leave them open-ended, in a roll of one kind of die.',
      'formula',
    );
  const keeps = keeping ? Number(kept || 1) : diceCount(formula.dice);
  if (keeping && (keeps < 1 || keeps > diceCount(formula.dice)))
    refuse('invalid', `Keep from 1 to ${diceCount(formula.dice)} of those dice.`, 'formula');

  const faces = facesFor(roll, [], 'formula', rollDie);
  const best = faces.toSorted((first, second) => (end === 'l' ? first - second : second - first));
  const dropped = keeping
    ? best.slice(keeps).map((face) => ({ label: 'dropped', value: -face }))
    : [];
  const dice = diceText(formula.dice) + (keeping ? `k${end || 'h'}${keeps}` : '');
  const bonus = formula.bonus === 0 ? '' : signed(formula.bonus);
  return {
    text: openEnded ? `Open-ended d100${bonus}` : keeping ? dice + bonus : formulaText(formula),
    rolled: withFaces({ ...roll, modifiers: [...dropped, ...roll.modifiers] }, faces),
  };
}
