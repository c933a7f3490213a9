import { form, text, toggle } from '../../kernel/forms/form';
import { refuse } from '../../kernel/refusal';
import { disturb } from '../nodes/disturb';
import { LEFT_TO_YOU, manual, MOST_MANUAL_CHARACTERS } from '../nodes/manual';
import { needed, optionalQuantityIn, optionalQuantityText } from './inputs';
import { stepForm, type StepForm } from './step-form';

/** A window gives a field of this length several lines. */
const SEVERAL_LINES = 1000;

function sentenceFrom(typed: string): string {
  const sentence = LEFT_TO_YOU + (/[.!?]$/.test(typed) ? typed : `${typed}.`);
  const excess = sentence.length - MOST_MANUAL_CHARACTERS;
  return excess > 0 ? refuse('invalid', `Shorten it by ${excess} characters.`, 'text') : sentence;
}

/** The steps that only tell someone something: the GM, or a target's game. */
export function tellingForms(): StepForm[] {
  return [
    stepForm(manual, {
      label: 'Left to the GM',
      detail: 'A sentence, shown at the moment that it applies',
      form: form({
        text: needed('What to do', '', { maxLength: SEVERAL_LINES }),
        amount: text('Number for #', { hint: 'Such as 10 per level. It stands for # in the text' }),
      }),
      show: (node) => ({
        text: node.text.replace(LEFT_TO_YOU, ''),
        amount: optionalQuantityText(node.amount),
      }),
      write: (typed) => ({
        text: sentenceFrom(typed.text),
        isUrgent: true,
        amount: optionalQuantityIn(typed.amount, 'amount'),
      }),
    }),
    stepForm(disturb, {
      label: 'Disturb a caster',
      detail: 'Can cost a target the spell that it is casting. Damage does so by itself',
      form: form({ sparesAllies: toggle('Spares allies', true) }),
      show: ({ sparesAllies }) => ({ sparesAllies }),
      write: (typed) => typed,
    }),
  ];
}
