import { d } from '../../../kernel/dice/notation';
import type { Roll } from '../../../kernel/dice/roll';
import {
  BAND_ENDS,
  form,
  labelled,
  name,
  one,
  table,
  text,
  toggle,
  whole,
  type ValuesOf,
} from '../../../kernel/forms/form';
import { banded, tableScale } from '../../../kernel/rules/tables';

const mishapForm = form({
  ...BAND_ENDS,
  label: name(),
  spell: one(
    'The spell',
    labelled({
      lost: 'Is lost with its Magic',
      'lost-free': 'Is lost; Magic kept',
      mishandled: 'Needs one more action',
      errant: 'Goes off astray',
    }),
  ),
  damage: whole('Damage', 0, [0, 999]),
  stun: whole('Stun', 0, [0, 99]),
  block: toggle('Mental block'),
  text: text('In the log'),
});
export type Mishap = ValuesOf<typeof mishapForm>;

const ROWS: (Partial<Mishap> & Pick<Mishap, 'from' | 'label'>)[] = [
  { from: 1, label: 'Mental block', block: true, text: 'the spell slips out of reach' },
  { from: 2, label: 'Mana spike', stun: 2, text: 'the spell turns inward' },
  { from: 4, label: 'Mana burn', damage: 1, text: 'the spell scorches its caster' },
  { from: 7, label: 'Bang', text: 'the spell is botched, with a crack' },
  { from: 11, label: 'Flash', text: 'the spell is botched, in a glare' },
  {
    from: 15,
    label: 'Lose control',
    spell: 'lost-free',
    text: 'the spell unravels, but its Magic is kept',
  },
  { from: 18, label: 'Mishandle', spell: 'mishandled', text: 'one more action, then −1 Edge' },
  { from: 20, label: 'Errant', spell: 'errant', text: 'the spell tears loose now' },
];

export const mishapTable = table('Mishaps (d20)', mishapForm, banded(ROWS, 20), {
  section: 'Casting',
  bands: { from: 1, to: 20 },
  hint: 'Rolled after a failed Discipline check or casting roll, or a stun during preparation.',
});

export function mishapRoll(rollerId: string | null, label: string, rows: readonly Mishap[]): Roll {
  return {
    rollerId,
    label,
    dice: d(20),
    modifiers: [],
    scale: tableScale('the mishap table', rows),
  };
}
