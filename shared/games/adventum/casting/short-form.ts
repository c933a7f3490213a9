import { fixed, points } from '../../../actions/language/quantity';
import type { Span } from '../../../actions/language/span';
import { effect } from '../../../actions/nodes/effect';
import { manual } from '../../../actions/nodes/manual';
import { onChosen } from '../../../actions/nodes/targets';
import { amountNode } from '../../../actions/writing/blow';
import { formulaIn } from '../../../kernel/dice/notation';
import type { Action } from '../../../kernel/model/action';
import type { ShortForm } from '../../../kernel/rules/action-parts';
import { caveatsOf, MARKS, spellForm, type Part } from '../sheet/sheet';

export const AN_HOUR: Span = { length: [points(1)], unit: 'hours' };

function lastingOf({ name, does, dice, passive }: Part): Action {
  if (does === 'ward' && dice !== '') {
    const summary = `${dice} off each magical hit`;
    return [effect.of({ lasts: AN_HOUR, marks: { [MARKS.ward]: dice }, summary })];
  }
  return passive ? [effect.of({ name, lasts: AN_HOUR })] : [];
}

/** Each effect of a spell stands alone, so waiving one leaves the others. */
function partAction(part: Part): Action {
  const { name, does } = part;
  const formula = formulaIn(part.dice);
  const amounts =
    formula && (does === 'damage' || does === 'healing')
      ? [amountNode(does, [fixed(formula)])]
      : [];
  return [
    onChosen([...amounts, ...lastingOf(part)], name),
    ...caveatsOf(part).map((caveat) => manual.of({ text: `${caveat}.` })),
  ];
}

export const shortForm: ShortForm = {
  keys: ['parts'],
  write: (values) => spellForm.read(values).parts.flatMap(partAction),
};
