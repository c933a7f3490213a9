import { growing } from '../../../actions/language/quantity';
import { after, checking } from '../../../actions/nodes/check';
import { onChosen } from '../../../actions/nodes/targets';
import { blowAction } from '../../../actions/writing/blow';
import { actsOnTargets, SHORT_FORM_KEYS, writeBlow } from '../../../actions/writing/short-form';
import { FAIL } from '../../../kernel/dice/roll';
import type { Values } from '../../../kernel/forms/field';
import type { Action } from '../../../kernel/model/action';
import type { ShortForm } from '../../../kernel/rules/action-parts';
import { HIT } from '../../../kernel/rules/combat';
import { baseAttack, elementalAttack, resistance } from '../combat/attacks';
import { THROUGH } from '../combat/flight';
import { STUNNED } from '../combat/stun';
import { spellForm } from '../sheet/sheet';

function write(values: Values): Action {
  const spell = spellForm.read(values);
  const blow = blowAction(
    writeBlow(spell, {
      length: (typed) => [spell.perLevel ? growing(typed, { levels: 1 }) : typed],
      // So that it adds up with the stun that a table gives.
      countsOwnTurns: spell.condition === STUNNED,
    }),
  );
  const resisted = checking(resistance, {}, after(FAIL, blow));
  const byKind = {
    utility: blow,
    base: [checking(baseAttack, {}, after(THROUGH, [resisted]))],
    elemental: [checking(elementalAttack, { addsMore: actsOnTargets(blow) }, after(HIT, blow))],
  };
  return [onChosen(byKind[spell.kind])];
}

export const shortForm: ShortForm = { keys: SHORT_FORM_KEYS, write };
