import type { MapView } from '../../../shared/features/board/view';
import { barrierAt } from '../../../shared/features/map/barriers';
import { centreOf } from '../../../shared/features/map/grid';
import type { Barrier } from '../../../shared/kernel/model/map';
import { run } from '../actions/perform';
import { ui } from '../state/ui.svelte';

export function doorDeed({ kind, isOpen }: Barrier): string {
  if (kind === 'secret') return 'Reveal the secret door';
  return isOpen ? 'Close the door' : 'Open the door';
}

/** A secret door is first revealed, and opens the next time. */
export function useDoor({ kind, line, isOpen }: Barrier): void {
  run(
    kind === 'secret'
      ? { type: 'changeBarrier', line, kind: 'door' }
      : { type: 'setDoor', line, isOpen: !isOpen },
  );
}

/** The nearest one that the selected token could touch. */
export function doorAtHand({ tokens, doors }: MapView): Barrier | undefined {
  const token = tokens.find(({ id }) => id === ui.selected?.id);
  return token && barrierAt(doors, centreOf(token), token.size / 2 + 0.6);
}
