import type { Reader } from '../../kernel/engine/reader';
import type { Sheet, Side } from '../../kernel/model/combatant';
import type { Encounter } from '../../kernel/model/encounter';

export interface EncounterView extends Pick<Encounter, 'name' | 'round' | 'notes' | 'aftermath'> {
  id: string;
  status: Encounter['status'] | 'paused';
  foes: string[];
  /** How hard it is for the party, where the game can say. */
  weight: string | null;
}

export function encounterView(world: Reader, id: string): EncounterView {
  const { name, round, notes, aftermath, status, order } = world.document('encounter', id);
  const isPaused = status === 'running' && id !== world.campaign.encounterId;
  const sheets = order.filter(({ vacated }) => !vacated).map((place) => world.sheet(place.id));
  const onSide = (side: Side): Sheet[] =>
    sheets.filter((sheet) => sheet.side === side && !sheet.summonedBy);
  const foes = onSide('foes');
  const creatures = foes.filter(({ kind }) => kind === 'creature');
  return {
    id,
    name,
    round,
    notes,
    aftermath,
    status: isPaused ? 'paused' : status,
    foes: foes.map((sheet) => sheet.name),
    weight: world.ruleset.presentation.weigh?.(creatures, onSide('party')) ?? null,
  };
}
