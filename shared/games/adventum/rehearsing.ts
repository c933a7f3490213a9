import { marked } from '../../features/effects/marks';
import { SQUARE_FEET } from '../../features/map/grid';
import { asTargets } from '../../kernel/model/action';
import { casterWaitingIn } from '../../kernel/rules/machine';
import type { Rehearsing } from '../../kernel/rules/rehearsing';
import { spellOrigin } from './casting/performance';
import { detailsOf, MARKS } from './sheet/sheet';

export const rehearsing: Rehearsing = {
  notes: [
    'Every roll is at the usual difficulty. A snag on a spell takes a side effect, and a snag on an attack is only noted in the log.',
    'Each side effect and each failed casting counts as a mishap.',
    'A party member at 0 hit points is dropped. Whether they die is left to you.',
  ],
  spell: (world, id, spell) => ({
    performance: (targetIds) => ({
      action: spell.action,
      origin: spellOrigin(world, id, spell),
      targets: asTargets(targetIds),
    }),
    feet: detailsOf(spell).range === 'touch' ? SQUARE_FEET : null,
    area: null,
    isPersonal: false,
    isFree: true,
    turns: 1,
    isAffordable: (now) => marked(now, id, MARKS.amnesia, spell.id).length === 0,
  }),
  leavesDeathToGm: true,
  rollsToCast: true,
  hasActed: () => false,
  setback(reply, { outcome }) {
    const isBurnt = casterWaitingIn(reply, 'rolling') && outcome === 'failure';
    return isBurnt || casterWaitingIn(reply, 'rollingSideEffect') ? 'mishap' : null;
  },
};
