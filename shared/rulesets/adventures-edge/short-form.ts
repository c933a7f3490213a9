import { blowAction } from '../../actions/blow';
import { after, checking } from '../../actions/nodes/check';
import { dispel } from '../../actions/nodes/dispel';
import { onChosen, onSelf } from '../../actions/nodes/targets';
import { SHORT_FORM_KEYS, writeBlow } from '../../actions/short-form';
import { PASS } from '../../dice/roll';
import type { ShortForm } from '../../engine/world';
import { overcoming } from './dispelling';
import { spellForm } from './sheet';

export const shortForm: ShortForm = {
  keys: [...SHORT_FORM_KEYS, 'interaction'],
  write(values) {
    const spell = spellForm.read(values);
    if (spell.interaction === 'none') return [onChosen(blowAction(writeBlow(spell)))];
    const alters = spell.interaction === 'alter';
    return [onSelf([checking(overcoming, { alters }, after(PASS, alters ? [] : [dispel.of({})]))])];
  },
};
