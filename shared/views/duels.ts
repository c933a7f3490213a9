import type { DuellistView, DuelView } from '../contract/views';
import { FEET_PER_LEVEL, idAt, zoneOf, type End } from '../duel/orb';
import { casterLevelAt, combinedLevels } from '../duel/rules';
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
  const levels = combinedLevels(world, context);
  return {
    ...{ id: duel.id, cause, zones, offset, pushesToWin, pushes, ending },
    left: duellist('left'),
    right: duellist('right'),
    zone: zoneOf(context),
    stakes: { dice: levels, feet: levels * FEET_PER_LEVEL },
    offers: offerViews(world, duel.id, 'Feedback loop'),
  };
}
