import { blowAction } from '../../actions/blow';
import { after, checking } from '../../actions/nodes/check';
import { onChosen } from '../../actions/nodes/targets';
import { growing } from '../../actions/quantity';
import { actsOnTargets, SHORT_FORM_KEYS, writeBlow } from '../../actions/short-form';
import { FAIL } from '../../dice/roll';
import type { ShortForm } from '../../engine/world';
import type { Values } from '../../forms/field';
import type { Action } from '../../model/action';
import { baseAttack, elementalAttack, HIT, resistance } from './attacks';
import { THROUGH } from './flight';
import { spellForm } from './sheet';
import { STUNNED } from './stun';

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
