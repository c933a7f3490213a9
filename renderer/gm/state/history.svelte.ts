import type { Push } from '../../../shared/app/contract/requests';
import type { HistoryView } from '../../../shared/kernel/model/history';
import type { Result } from '../../../shared/kernel/refusal';
import { request, session } from './session.svelte';
import { ui } from './ui.svelte';

export type Direction = 'undo' | 'redo';
type Owner = 'campaign' | 'library';

function viewOf(owner: Owner): HistoryView | null {
  return owner === 'library' ? session.library : session.view;
}

/**
 * The library has a history of its own, since every campaign of a game shares it. This keeps the
 * order in which the GM changed the two, so that Undo takes back the last change on any screen.
 */
class History {
  private trail = $state<Record<Direction, Owner[]>>({ undo: [], redo: [] });
  private steps: Partial<Record<Owner, number>> = {};
  private travelling = 0;

  labelFor(direction: Direction): string | null {
    return viewOf(this.ownerOf(direction))?.[direction] ?? null;
  }

  /** Gives the words for what it did. */
  async travel(direction: Direction): Promise<Result<string>> {
    const owner = this.ownerOf(direction);
    this.travelling += 1;
    const result = await request(owner === 'library' ? `${direction}Library` : direction, {});
    this.travelling -= 1;
    if (!result.ok) return result;
    this.trail[direction].pop();
    this.trail[direction === 'undo' ? 'redo' : 'undo'].push(owner);
    const verb = direction === 'undo' ? 'Undone' : 'Redone';
    const where = owner === 'library' ? ' in the library' : '';
    return { ok: true, value: `${verb}${where}: ${result.value}` };
  }

  note({ type }: Push): void {
    if (type === 'opened') this.forget();
    if (type !== 'changed' && type !== 'library') return;
    const owner = type === 'library' ? 'library' : 'campaign';
    const [before, step] = [this.steps[owner], viewOf(owner)?.step];
    this.steps[owner] = step;
    if (this.travelling > 0 || before === undefined || step !== before + 1) return;
    this.trail.undo.push(owner);
    this.trail.redo = [];
  }

  /** For a campaign or a library that has come with a history of its own. */
  forget(): void {
    this.trail = { undo: [], redo: [] };
    this.steps = { campaign: session.view?.step, library: session.library?.step };
  }

  /** Past what was done since the campaign opened, each screen goes on through its own history. */
  private ownerOf(direction: Direction): Owner {
    return this.trail[direction].at(-1) ?? (ui.screen === 'library' ? 'library' : 'campaign');
  }
}

export const history = new History();
