import { form, toggle } from '../../forms/form';

export const settings = form({
  psychicCantrips: toggle('Psychic casters get expanded cantrips too', false, {
    section: 'Casting',
    hint: 'More of them, larger dice, and the ability modifier on damage',
  }),
});
