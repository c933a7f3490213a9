import { z } from 'zod';
import { firing } from '../../actions/running/triggers';
import type { Draft } from '../../kernel/engine/draft';
import { type Consequence, logLine } from '../../kernel/model/consequence';
import type { Effect } from '../../kernel/model/effect';
import type { Square } from '../../kernel/model/map';
import { defineStep } from '../../kernel/rules/step';
import type { World } from '../../kernel/rules/world';
import { endOf, outOfItsArea } from '../effects/effects';
import { lift } from '../effects/marks';
import { type Body, keyOf, touches } from '../map/grid';
import { spaceOf } from '../sheets/space';
import { aroundItsCentre } from './centred';
import type { Fact } from '../../kernel/model/fact';

// Who is inside a lasting area, and what entering and leaving do.

export type Area = Effect & Required<Pick<Effect, 'area'>>;

export function areasIn(world: World): Area[] {
  return world.effects.filter(
    (effect): effect is Area =>
      effect.area !== undefined && effect.bearerIds.some((id) => world.isPresent(id)),
  );
}

/** `passing` have been inside on their way, wherever they have ended up. */
export function setInside(
  draft: Draft,
  effect: Area,
  area: Area['area'],
  passing: readonly string[] = [],
): Consequence[] {
  const before = effect.area.insideIds.filter((id) => draft.isPresent(id));
  const entering = [...new Set([...area.insideIds, ...passing])].filter(
    (id) => !before.includes(id),
  );
  const leaving = [...before, ...entering].filter((id) => !area.insideIds.includes(id));
  const line = (ids: string[], does: string): Consequence[] =>
    ids.map((id) => logLine(`${draft.name(id)} ${does} ${effect.name}.`));
  draft.patch('effect', effect.id, { area });
  return [
    ...line(entering, 'enters'),
    ...firing(effect, 'entered', entering),
    ...line(leaving, 'leaves'),
    ...(leaving.length > 0 ? [shedArea.later({ effectId: effect.id, ids: leaving })] : []),
  ];
}

/** It waits behind the entering, which may have given something to someone who only passed through. */
const shedArea = defineStep(
  'shedArea',
  z.object({ effectId: z.string(), ids: z.array(z.string()) }),
  (draft: Draft, { effectId, ids }) => {
    const leaving = ids.filter((id) => draft.isPresent(id));
    for (const effect of draft.effects)
      if (effect.within === effectId) outOfItsArea(draft, effect, leaving);
    return [];
  },
);

export const noteInArea = defineStep(
  'noteInArea',
  z.object({
    effectId: z.string(),
    list: z.enum(['metIds', 'sparedIds']),
    ids: z.array(z.string()),
  }),
  (draft: Draft, { effectId, list, ids }) => {
    const area = draft.find('effect', effectId)?.area;
    const noted = [...new Set([...(area?.[list] ?? []), ...ids])];
    if (area) draft.patch('effect', effectId, { area: { ...area, [list]: noted } });
    return [];
  },
);

export const AREA_STEPS = [shedArea, noteInArea];

/** For an idle area. It acts as if it had just appeared, on these creatures and squares. */
export function setOffArea(
  draft: Draft,
  effect: Area,
  { idle, ...area }: Area['area'],
): Consequence[] {
  const lasts = idle?.lasts;
  const changes = { area, ...(lasts && { end: endOf(draft, lasts) }) };
  draft.patch('effect', effect.id, changes);
  return [
    logLine(`${effect.name} goes off.`, 'magic'),
    ...firing({ ...effect, ...changes }, 'appeared', area.insideIds),
    ...(lasts ? [] : lift([effect])),
  ];
}

function covers({ area }: Pick<Area, 'area'>, body: Body): boolean {
  return touches(body, new Set(area.squares.map(keyOf)));
}

/** For a token that has come along this path. */
export function crossingAreas(draft: Draft, id: string, path: readonly Square[]): Consequence[] {
  const size = spaceOf(draft, id);
  return areasIn(draft)
    .filter(({ area }) => area.squares.length > 0 || area.centre?.id === id)
    .flatMap((effect) => {
      if (effect.area.centre?.id === id)
        return setInside(draft, effect, aroundItsCentre(draft, effect.area));
      const within = path.map((square) => covers(effect, { ...square, size }));
      const others = effect.area.insideIds.filter((other) => other !== id);
      return setInside(
        draft,
        effect,
        { ...effect.area, insideIds: within.at(-1) ? [...others, id] : others },
        within.includes(true) ? [id] : [],
      );
    });
}

/** An aura leaves the field with its centre, and is laid out again in the first turn after they return. */
export function auraReactions(draft: Draft, { type, id }: Fact): Consequence[] {
  if (type !== 'conditionGained' && type !== 'turnStarted') return [];
  const isOutOfPlace = ({ area }: Area): boolean =>
    area.centre?.id === id && (draft.isAway(id) || area.squares.length === 0);
  return areasIn(draft)
    .filter(isOutOfPlace)
    .flatMap((effect) => setInside(draft, effect, aroundItsCentre(draft, effect.area)));
}

function actsOnEntry({ area, triggers }: Area): boolean {
  return !area.idle && (triggers?.list.some(({ on }) => on === 'entered') ?? false);
}

/** How many steps along a path a token first comes into an area that does something to it. */
export function firstEntry(world: World, id: string, path: readonly Square[]): number | undefined {
  const size = spaceOf(world, id);
  const ahead = areasIn(world).filter(
    (effect) => actsOnEntry(effect) && !effect.area.insideIds.includes(id),
  );
  if (ahead.length === 0) return undefined;
  const steps = path.findIndex(
    (square, index) => index > 0 && ahead.some((effect) => covers(effect, { ...square, size })),
  );
  return steps < 0 ? undefined : steps;
}

/** What the areas that a token stands in do, as it sets out to go further within them. */
export function movingWithin(world: World, id: string, [, next]: readonly Square[]): Consequence[] {
  const body = next && { ...next, size: spaceOf(world, id) };
  return areasIn(world)
    .filter(
      (effect) =>
        effect.area.hampersMoves &&
        effect.area.insideIds.includes(id) &&
        body &&
        covers(effect, body),
    )
    .flatMap((effect) => firing(effect, 'entered', [id]));
}
