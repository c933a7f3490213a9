import { DEFENSE, penalty } from '../../../actions/numbers/bonuses';
import { BLEEDING } from '../../../features/effects/ongoing';
import { DEAD } from '../../../kernel/engine/reader';
import { labelled } from '../../../kernel/forms/form';
import type { Condition } from '../../../kernel/rules/ruleset';

export const EDGE = 'edge';

export const BONUS_STATS = labelled({
  [EDGE]: 'Edge',
  [DEFENSE]: 'Defense Bonus',
  attack: 'Attack rolls',
  discipline: 'Discipline',
  luck: 'Luck',
  initiative: 'Initiative',
});

export const CONDITIONS: Condition[] = [
  { id: 'bad footing', summary: '−1 Edge', bonuses: penalty(1, EDGE) },
  BLEEDING,
  { id: 'blinded', summary: 'Cannot cast indirect spells that need sight' },
  { id: DEAD, summary: 'Takes no turns' },
  { id: 'disarmed', summary: 'Has no focus to cast with' },
  { id: 'grappled', summary: '−1 Edge', bonuses: penalty(1, EDGE) },
  { id: 'prone', summary: 'On the ground' },
  { id: 'silenced', summary: 'Has no voice to cast with' },
  { id: 'stunned', summary: 'Cannot act; a spell in preparation goes wrong', incapacitates: true },
  { id: 'unconscious', summary: 'Cannot act; a spell in preparation is lost', incapacitates: true },
  { id: 'wounded', summary: '−1 Edge', bonuses: penalty(1, EDGE) },
];
