import { mapView, type TokenView, tokenView } from '../../features/board/view';
import { settingValues } from '../../features/campaign/house-rules';
import { timeText } from '../../features/downtime/clock';
import { stakesOf } from '../../features/duel/prospects';
import { contextOf } from '../../features/duel/running';
import { stageView } from '../../features/duel/view';
import { encounterView } from '../../features/encounters/view';
import { nextUp } from '../../features/order/order';
import { spellClockView } from '../../features/turns/spell-clock';
import type { Reader } from '../../kernel/engine/reader';
import type { HistoryView } from '../../kernel/model/history';
import { byAge, type Duel } from '../../kernel/model/state';
import type { World } from '../../kernel/rules/world';
import type { CampaignView, DuelView, RowView } from '../contract/views';
import { rightsOf } from '../seats/control';
import { membersAsked } from '../seats/questions';
import { areaPrompts, isPoised, offerViews, promptViews, turnView } from './offers';
import { rowView } from './rows';

function duelView(world: World, duel: Duel): DuelView {
  const context = contextOf(duel);
  return {
    ...stageView(world, duel, () => true),
    id: duel.id,
    cause: context.cause,
    stakes: stakesOf(world, context),
    offers: offerViews(world, duel.id, 'Feedback loop'),
  };
}

/** All that has to be asked of each combatant. A step changes it for few, so it can be memoised. */
export function combatantView(
  world: Reader,
  id: string,
): { row: RowView; isPoised: boolean; token: TokenView | null } {
  return { row: rowView(world, id), isPoised: isPoised(world, id), token: tokenView(world, id) };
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
  const poisedIds = combatants.filter(({ isPoised }) => isPoised).map(({ row }) => row.id);
  const promptedIds = world.isFighting
    ? poisedIds
    : [...new Set([...poisedIds, ...world.partyIds])];
  const encounter = encounterView(world, encounterId);
  return {
    name,
    dice,
    guide,
    phoneRights: rightsOf(world),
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
    question: open && {
      id: open.id,
      question: open.question,
      thrown: open.thrown,
      askedIds: membersAsked(world),
    },
    turn: open ? null : turnView(world),
    prompts: open
      ? []
      : [...promptedIds.flatMap((id) => promptViews(world, id)), ...areaPrompts(world)],
    duels: world.duels.map((duel) => duelView(world, duel)),
    map: mapView(
      world,
      combatants.flatMap(({ token }) => token ?? []),
    ),
    spellClock: spellClockView(world, poisedIds),
    houseRules: settingValues(world.ruleset, world.houseRules),
  };
}
