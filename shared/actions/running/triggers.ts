import type { Consequence } from '../../kernel/model/consequence';
import type { Effect } from '../../kernel/model/effect';
import type { Fact } from '../../kernel/model/fact';
import type { World } from '../../kernel/rules/world';
import { setOff } from '../language/setting-off';
import { perform } from './interpreter';

/** Runs what an effect does on one kind of occasion. */
export function firing(effect: Effect, occasion: string, ids: readonly string[]): Consequence[] {
  return setOff(effect, occasion, ids).map(perform);
}

function inAreas(world: World, { type, id }: Fact): Consequence[] {
  if (type !== 'turnStarted' && type !== 'turnEnded') return [];
  return world.effects.flatMap((effect) => {
    if (!effect.area) return [];
    const inside = effect.area.insideIds.filter(
      (each) => world.isPresent(each) && world.health(each).state !== 'dead' && !world.isAway(each),
    );
    const isSources = type === 'turnStarted' && effect.bearerIds.includes(id);
    return [
      ...(isSources ? firing(effect, 'sourceTurnStarted', inside) : []),
      ...firing(
        effect,
        type,
        inside.filter((each) => each === id),
      ),
    ];
  });
}

/** Runs the triggers of the effects that a combatant bears, the oldest first, and then of the areas that it is in. */
export function triggeredBy(world: World, fact: Fact): Consequence[] {
  const borne = world.effectsOn(fact.id).filter(({ area, triggers }) => triggers && !area);
  return [
    ...borne.flatMap((effect) => firing(effect, fact.type, [fact.id])),
    ...inAreas(world, fact),
  ];
}
