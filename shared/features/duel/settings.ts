import { form, labelled, one, whole, type ValuesOf } from '../../kernel/forms/form';

const section = 'Duels';

export const duelSettings = form({
  loopChance: whole('Chance of a feedback loop (%)', 50, [0, 100], {
    section,
    hint: 'The text gives even odds.',
  }),
  loopRange: whole('Greatest distance for a loop (ft)', 50, [5, 1000], {
    section,
    hint: 'The text says within 50 ft, which is read as including 50.',
  }),
  duelZones: one(
    'Zones',
    labelled({ 3: 'Three', 5: 'Five', 7: 'Seven', 9: 'Nine' } as Record<string, string>),
    {
      section,
      initial: '5',
      hint: 'The text has five. A duel keeps the zones that it began with.',
    },
  ),
  duelDetonates: one(
    'The orb detonates',
    labelled({
      leaving: 'When pushed out of the last zone',
      entering: 'On entering the last zone',
    }),
    { section, hint: 'The orb has to reach a caster, who stands beyond the zones.' },
  ),
  duelTie: one('A tied contest', labelled({ holds: 'Moves nothing', again: 'Is rolled again' }), {
    section,
    hint: 'The text lets only a higher roll push.',
  }),
  lineSaves: one(
    'Crossing the line',
    labelled({ each: 'A save for each square', once: 'One save for all squares' }),
    { section, hint: 'The text deals the damage once for each square, so each gets its save.' },
  ),
});
export type DuelSettings = ValuesOf<typeof duelSettings>;
