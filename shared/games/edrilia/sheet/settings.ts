import { decimal, form, labelled, one, rowName, table, toggle } from '../../../kernel/forms/form';

const SCROLLS = [1.25, 2.5, 15, 37.5, 70, 112.5, 165, 227.5, 300, 382.5];
const WRITING = [0.5, 1, 4, 9, 16, 25, 36, 49, 64, 81];

export const settings = form({
  psychicCantrips: toggle('Psychic casters get expanded cantrips too', false, {
    section: 'Casting',
    hint: 'The text gives more cantrips, larger dice and the ability modifier to arcane and divine casters only.',
  }),
  xpTrack: one('Pace of advancement', labelled({ slow: 'Slow', medium: 'Medium', fast: 'Fast' }), {
    initial: 'medium',
    section: 'Experience',
    hint: 'How much XP each level takes.',
  }),
  copyingCosts: table(
    'Cost of copying a spell',
    form({
      level: rowName('Spell level'),
      scroll: decimal('Scroll (GP)', 0, [0, 99_999]),
      writing: decimal('Writing (GP)', 0, [0, 99_999]),
    }),
    SCROLLS.map((scroll, level) => ({
      level: String(level),
      scroll,
      writing: WRITING[level] ?? 0,
    })),
    {
      section: 'Downtime',
      table: 'fixed',
      hint: 'The text prices level 1 only, at a tenth of Pathfinder’s. The other levels follow suit.',
    },
  ),
});
