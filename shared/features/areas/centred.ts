import type { Draft } from '../../kernel/engine/draft';
import type { Consequence } from '../../kernel/model/consequence';
import type { Effect } from '../../kernel/model/effect';
import type { World } from '../../kernel/rules/world';
import { PURSUER_MARK } from '../effects/marks';
import { feetBetween, SQUARE_FEET, squaresOf } from '../map/grid';
import { canSee } from '../map/shapes';
import { bodyOf, mapOf, standingIn, wallsOf } from '../map/survey';
import { isOnGrid } from '../map/tokens';

// An area that lies around a creature.

type Ground = NonNullable<Effect['area']>;
type AddEffect = Extract<Consequence, { type: 'addEffect' }>;

/** As it lies now, measured from the edge of its centre's space. Whoever has no token stays as they were. */
export function aroundItsCentre(world: World, area: Ground): Ground {
  const { centre } = area;
  if (centre && world.isAway(centre.id)) return { ...area, squares: [], insideIds: [centre.id] };
  const [map, body] = [mapOf(world), centre && bodyOf(world, centre.id)];
  if (!centre || !map || !body) return area;
  const walls = wallsOf(world);
  const reach = Math.min(Math.floor(centre.feet / SQUARE_FEET), Math.max(map.width, map.height));
  const box = { x: body.x - reach, y: body.y - reach, size: body.size + 2 * reach };
  const squares = squaresOf(box).filter((square) => {
    const spot = { ...square, size: 1 };
    return (
      isOnGrid(map, spot) && feetBetween(body, spot) <= centre.feet && canSee(body, spot, walls)
    );
  });
  const unplaced = area.insideIds.filter((id) => world.isPresent(id) && !bodyOf(world, id));
  const insideIds = [...standingIn(world, world.living(), squares), ...unplaced];
  return { ...area, squares, insideIds };
}

/** Binds a new area to its encounter, unless it follows a creature, and ties it to the effect that it goes with. */
export function laidOut(draft: Draft, added: AddEffect): AddEffect {
  const { area, tie, marks } = added.plan;
  if (!area || marks?.[PURSUER_MARK]) return added;
  if (area.centre && tie && draft.find('effect', tie)) draft.patch('effect', tie, { tie });
  const { centre, ...ground } = aroundItsCentre(draft, area);
  const place = centre && !centre.stays ? { centre } : { encounterId: draft.campaign.encounterId };
  return { ...added, plan: { ...added.plan, area: { ...ground, ...place } } };
}

/** For another encounter's map, where the squares of the last mean nothing. */
export function layAurasAgain(draft: Draft): void {
  for (const { id, area } of draft.effects) {
    if (!area?.centre) continue;
    const { squares } = aroundItsCentre(draft, { ...area, squares: [] });
    draft.patch('effect', id, { area: { ...area, squares } });
  }
}
