import type { DuellistView, StageView } from '../contract/table';
import type { DuelView } from '../contract/views';
import { idAt, zoneOf, type End } from '../duel/orb';
import { prospectsOf, stakesOf } from '../duel/prospects';
import { casterLevelAt } from '../duel/rules';
import { contextOf } from '../duel/running';
import type { World } from '../engine/world';
import type { Duel } from '../model/state';
import { offerViews } from './offers';

/** `isOpenBook` says whose numbers the viewer may see. The odds follow from both sides'. */
export function stageView(
  world: World,
  duel: Duel,
  isOpenBook: (id: string) => boolean,
): StageView {
  const context = contextOf(duel);
  const { zones, offset, pushesToWin, pushes, ending } = context;
  const duellist = (end: End): DuellistView => {
    const id = idAt(context, end);
    return {
      name: world.name(id),
      casterLevel: isOpenBook(id) ? casterLevelAt(world, context, end) : null,
    };
  };
  return {
    zones,
    offset,
    pushesToWin,
    pushes,
    ending,
    left: duellist('left'),
    right: duellist('right'),
    zone: zoneOf(context),
    prospects: !ending && duel.duellistIds.every(isOpenBook) ? prospectsOf(world, context) : null,
  };
}

export function duelView(world: World, duel: Duel): DuelView {
  const context = contextOf(duel);
  return {
    ...stageView(world, duel, () => true),
    id: duel.id,
    cause: context.cause,
    stakes: stakesOf(world, context),
    offers: offerViews(world, duel.id, 'Feedback loop'),
  };
}
