import type { HTMLAttributes } from 'svelte/elements';
import type { StageView } from '../../../shared/features/duel/view';
import { standing, verdict } from './commentary';

/** The handle that screen readers and scripts know the orb by, on every screen. */
export function orbMeter(duel: StageView): HTMLAttributes<HTMLDivElement> {
  return {
    role: 'meter',
    'aria-label': 'Orb',
    'aria-valuemin': 1,
    'aria-valuemax': duel.zones,
    'aria-valuenow': duel.zone,
    'aria-valuetext': verdict(duel)?.headline ?? `Zone ${duel.zone}. ${standing(duel)}`,
  };
}
