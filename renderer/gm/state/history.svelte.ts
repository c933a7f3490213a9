import type { Push } from '../../../shared/contract/requests';
import type { Result } from '../../../shared/refusal';
import { request, session } from './session.svelte';
import { ui } from './ui.svelte';

export type Direction = 'undo' | 'redo';
type Owner = 'campaign' | 'library';

/**
 * The library has a history of its own, since every campaign of a game shares it. Its screen
 * changes both, so this keeps the order in which it did.
 */
class History {
  private trail = $state<Record<Direction, Owner[]>>({ undo: [], redo: [] });
  private travelling = 0;

  labelFor(direction: Direction): string | null {
    return (
      (this.ownerOf(direction) === 'library' ? session.library : session.view)?.[direction] ?? null
    );
  }

  async travel(direction: Direction): Promise<Result> {
    const owner = this.ownerOf(direction);
    this.trail[direction].pop();
    if (ui.screen === 'library') this.trail[direction === 'undo' ? 'redo' : 'undo'].push(owner);
    this.travelling += 1;
    return request(owner === 'library' ? `${direction}Library` : direction, {}).finally(
      () => (this.travelling -= 1),
    );
  }

  note({ type }: Push): void {
    if (type !== 'changed' && type !== 'library') return;
    if (ui.screen !== 'library') this.trail = { undo: [], redo: [] };
    else if (this.travelling === 0)
      this.trail = {
        undo: [...this.trail.undo, type === 'library' ? 'library' : 'campaign'],
        redo: [],
      };
  }

  private ownerOf(direction: Direction): Owner {
    return ui.screen === 'library' ? (this.trail[direction].at(-1) ?? 'library') : 'campaign';
  }
}

export const history = new History();
