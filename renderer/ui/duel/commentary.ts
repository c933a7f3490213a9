import type { Push } from '../../../shared/features/duel/orb';
import type { StageView } from '../../../shared/features/duel/view';
import { counted } from '../../../shared/kernel/text';

export function standing({ offset, pushesToWin, left, right }: StageView): string {
  const pushes = counted(pushesToWin - Math.abs(offset), 'push', 'pushes');
  return offset === 0
    ? `Even: ${pushes} to win`
    : `${pushes} to reach ${(offset > 0 ? right : left).name}`;
}

/** How the duel ended, as far as it is known yet. */
export function verdict(duel: StageView): { headline: string; detail: string } | null {
  if (!duel.ending) return null;
  const { kind, at, damage, feet, prevented, impact } = duel.ending;
  if (at === null) return { headline: 'The loop gutters out', detail: '' };
  const { name } = duel[at];
  if (kind === 'burst') return { headline: 'The orb explodes', detail: `${name} has fallen` };
  if (damage === null) return { headline: 'Detonation!', detail: `The orb has reached ${name}` };
  const flight = `is thrown ${feet} ft${prevented > 0 ? ' into a wall' : ''}${impact > 0 ? `, for ${impact} more before defences` : ''}`;
  return {
    headline: `${damage} force damage`,
    detail: `${name} ${feet === null ? 'takes the blast' : flight}`,
  };
}

export function pushText({ toward, why, totals }: Push): string {
  const reasons = { contest: 'decided', hit: 'hit', helpless: 'unopposed', hand: 'by hand' };
  const cause = totals ? totals.join(' : ') : reasons[why];
  if (toward === null) return `${cause} tie`;
  return toward === 'left' ? `← ${cause}` : `${cause} →`;
}
