import type { CampaignView, EncounterView, HistoryView, RowView } from '../contract/views';
import type { Reader } from '../engine/reader';
import { bodyOf } from '../map/survey';
import type { Sheet, Side } from '../model/combatant';
import { byAge } from '../model/state';
import { settingValues } from '../play/house-rules';
import { timeText } from '../tracker/clock';
import { nextUp } from '../tracker/order';
import { duelView } from './duels';
import { mapView } from './map';
import { isPoised, promptViews } from './offers';
import { rowView } from './rows';
import { spellClockView } from './spell-clock';

/** All that has to be asked of each combatant. A step changes it for few, so it can be memoised. */
export function combatantView(
  world: Reader,
  id: string,
): { row: RowView; isPoised: boolean; isPlaced: boolean } {
  const isPlaced = bodyOf(world, id) !== null;
  return { row: rowView(world, id), isPoised: isPoised(world, id), isPlaced };
}

function encounterView(world: Reader, id: string): EncounterView {
  const { name, round, status, order } = world.document('encounter', id);
  const isPaused = status === 'running' && id !== world.campaign.encounterId;
  const sheets = order.filter(({ vacated }) => !vacated).map((place) => world.sheet(place.id));
  const onSide = (side: Side): Sheet[] => sheets.filter((sheet) => sheet.side === side);
  const foes = onSide('foes');
  const creatures = foes.filter(({ kind }) => kind === 'creature');
  return {
    id,
    name,
    round,
    status: isPaused ? 'paused' : status,
    foes: foes.map((sheet) => sheet.name),
    weight: world.ruleset.weigh?.(creatures, onSide('party')) ?? null,
  };
}

/** All of the GM's view that follows from the state. The log and the history come from storage. */
export function campaignView(
  world: Reader,
  combatantOf = combatantView,
): Omit<CampaignView, keyof HistoryView | 'log' | 'mapRulings'> {
  const { name, dice, guide, encounterId } = world.campaign;
  const { open } = world.document('agenda');
  const combatants = world.presentIds.map((id) => combatantOf(world, id));
  const { activeId, order } = world.encounter;
  const rowOf = ({ row }: { row: RowView }): RowView =>
    row.id === activeId ? { ...row, active: true } : row;
  const those = (trait: 'isPoised' | 'isPlaced'): string[] =>
    combatants.filter((combatant) => combatant[trait]).map(({ row }) => row.id);
  const poisedIds = those('isPoised');
  const encounter = encounterView(world, encounterId);
  return {
    name,
    dice,
    guide,
    encounter,
    rows: combatants.map(rowOf),
    nextId: nextUp(world, order, activeId)?.id ?? null,
    interruptingId: world.isFighting ? world.encounter.interruptingId : null,
    isShown: world.shownEncounterId === encounterId,
    time: timeText(world.clock),
    encounters: [...world.state.encounter.keys()]
      .sort(byAge)
      .map((id) => (id === encounterId ? encounter : encounterView(world, id))),
    party: world.partyIds.map((id) => rowOf(combatantOf(world, id))),
    question: open && { id: open.id, question: open.question, thrown: open.thrown },
    prompts: open ? [] : poisedIds.flatMap((id) => promptViews(world, id)),
    duels: world.duels.map((duel) => duelView(world, duel)),
    map: mapView(world, those('isPlaced')),
    spellClock: spellClockView(world, poisedIds),
    houseRules: settingValues(world.ruleset, world.houseRules),
  };
}
