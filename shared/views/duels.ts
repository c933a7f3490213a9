import type { DuellistView, DuelView } from '../contract/views';
import { idAt, zoneOf, type End } from '../duel/orb';
import { prospectsOf, stakesOf } from '../duel/prospects';
import { casterLevelAt } from '../duel/rules';
import { contextOf } from '../duel/running';
import type { World } from '../engine/world';
import type { Duel } from '../model/state';
import { offerViews } from './offers';

export function duelView(world: World, duel: Duel): DuelView {
  const context = contextOf(duel);
  const { cause, zones, offset, pushesToWin, pushes, ending } = context;
  const duellist = (end: End): DuellistView => {
    const id = idAt(context, end);
    return { id, name: world.name(id), casterLevel: casterLevelAt(world, context, end) };
  };

  return {
    ...{ id: duel.id, cause, zones, offset, pushesToWin, pushes, ending },
    left: duellist('left'),
    right: duellist('right'),
    zone: zoneOf(context),
    stakes: stakesOf(world, context),
    prospects: ending ? null : prospectsOf(world, context),
    offers: offerViews(world, duel.id, 'Feedback loop'),
  };
}
