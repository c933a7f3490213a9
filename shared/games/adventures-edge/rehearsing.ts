import { FAIL } from '../../kernel/dice/roll';
import { casterWaitingIn } from '../../kernel/rules/machine';
import type { Rehearsing } from '../../kernel/rules/rehearsing';
import { actionsNeeded } from './casting/attempt';
import { trainingBlock } from './casting/eligibility';
import { contextOf } from './casting/machine';
import { performanceOf } from './casting/performance';
import { settingsOf } from './sheet/settings';
import { areaOf, detailsOf, magicLeft, rangeOf, statsOf } from './sheet/sheet';

export const rehearsing: Rehearsing = {
  notes: [
    'A turn holds one attack routine or the start of one spell. Nobody dodges or parries.',
    'A party member at 0 hit points is dropped. Whether they die is left to you.',
  ],
  spell: (world, id, spell) => ({
    performance: (targetIds) => performanceOf(world, id, { spell, targetIds, willing: true }),
    feet: rangeOf(spell),
    area: areaOf(spell) ?? null,
    isPersonal: detailsOf(spell).delivery === 'self',
    isFree: false,
    turns: Math.ceil(actionsNeeded(spell) / settingsOf(world).actionsPerTurn),
    isAffordable: (now) => magicLeft(now, id) > 0 && !trainingBlock(statsOf(now, id), spell),
    told: (_now, willing) => ({ willing }),
  }),
  leavesDeathToGm: true,
  rollsToCast: true,
  hasActed: (world, id) => contextOf(world, id).actionsUsed >= settingsOf(world).actionsPerTurn,
  resumption: (world, id) => (contextOf(world, id).attempt?.paused ? 'resume' : null),
  setback(reply, { outcome }) {
    if (casterWaitingIn(reply, 'mishap')) return 'mishap';
    return casterWaitingIn(reply, 'checkingDiscipline') && outcome === FAIL ? 'disrupted' : null;
  },
};
