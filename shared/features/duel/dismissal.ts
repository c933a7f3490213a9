import type { Draft } from '../../kernel/engine/draft';
import { endEffect } from '../effects/effects';

export function dismissDuel(draft: Draft, duelId: string): void {
  for (const effect of [...draft.state.effect.values()]) {
    if (effect.end.kind === 'duel' && effect.end.duelId === duelId) endEffect(draft, effect);
  }
  draft.remove('duel', duelId);
}
