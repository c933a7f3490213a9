import { after, checking } from '../../../actions/nodes/check';
import { dispel } from '../../../actions/nodes/dispel';
import { onChosen, onSelf } from '../../../actions/nodes/targets';
import { blowAction } from '../../../actions/writing/blow';
import { SHORT_FORM_KEYS, writeBlow } from '../../../actions/writing/short-form';
import { PASS } from '../../../kernel/dice/roll';
import type { ShortForm } from '../../../kernel/rules/action-parts';
import { overcoming } from '../combat/dispelling';
import { spellForm } from '../sheet/sheet';

export const shortForm: ShortForm = {
  keys: [...SHORT_FORM_KEYS, 'interaction'],
  write(values) {
    const spell = spellForm.read(values);
    if (spell.interaction === 'none') return [onChosen(blowAction(writeBlow(spell)))];
    const alters = spell.interaction === 'alter';
    return [onSelf([checking(overcoming, { alters }, after(PASS, alters ? [] : [dispel.of({})]))])];
  },
};
