import { type Consequence, logLine } from '../../../kernel/model/consequence';
import type { Effect } from '../../../kernel/model/effect';
import type { Fact } from '../../../kernel/model/fact';
import type { World } from '../../../kernel/rules/world';
import { lentBy } from '../sheet/lent';

function isBrokenBy(world: World, effect: Effect, attackerId: string): boolean {
  const sideOf = (id: string | null): string | undefined => world.find('sheet', id ?? '')?.side;
  return lentBy([effect], 'brokenBy').some(
    (whom) => whom === 'anyone' || sideOf(attackerId) === sideOf(effect.sourceId),
  );
}

/** Some spells let go of a creature once it is attacked, whether it is hit or not. */
export function holdsBrokenBy(
  world: World,
  attackerId: string,
  targetIds: readonly string[],
): Consequence[] {
  return targetIds.flatMap((id) =>
    world
      .effectsOn(id)
      .filter((effect) => isBrokenBy(world, effect, attackerId))
      .flatMap(({ id: effectId, name }): Consequence[] => [
        logLine(`The attack ends ${name} on ${world.name(id)}.`),
        { type: 'endEffect', effectId, bearerIds: [id] },
      ]),
  );
}

export function holdsBroken(world: World, fact: Fact): Consequence[] {
  return fact.type === 'attacked' ? holdsBrokenBy(world, fact.id, fact.targetIds ?? []) : [];
}
