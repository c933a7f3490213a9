import type { Strike, Wound } from '../../kernel/model/attack';
import type { DamagePart, Harm } from '../../kernel/model/consequence';
import { required } from '../../kernel/required';
import { CRITICAL, HIT, MISS } from '../../kernel/rules/combat';
import type { World } from '../../kernel/rules/world';
import { totalOf } from '../damage/parts';

// What play and the odds share of a strike.

export type StrikeResult = typeof MISS | typeof HIT | typeof CRITICAL;

export function resultAfter(outcomes: readonly string[]): StrikeResult {
  if (outcomes.includes(MISS)) return MISS;
  return outcomes.includes(CRITICAL) ? CRITICAL : HIT;
}

/** A wound's parts, with those of one kind joined, since a defence meets each kind once. */
export function kindsIn({ parts }: Wound): number[][] {
  if (parts.length === 1) return [[0]];
  const kinds = new Map<string, number[]>();
  parts.forEach(({ traits, nonlethal }, index) => {
    const key = JSON.stringify([traits, nonlethal]);
    kinds.set(key, [...(kinds.get(key) ?? []), index]);
  });
  return [...kinds.values()];
}

export interface WoundPart extends DamagePart {
  nonlethal: boolean;
}

/** What one kind of a wound's parts deals, given what its dice and modifiers came to. */
export function partOf(wound: Wound, [first = 0]: readonly number[], total: number): WoundPart {
  const { traits, nonlethal } = required(wound.parts[first]);
  const isGraze = wound.grazes && first === 0 && total < 1;
  return { amount: isGraze ? 1 : Math.max(0, total), traits, nonlethal: nonlethal || isGraze };
}

/** The kind of the first part comes first. */
export function harmsOf(
  { targetId: id, label }: Strike,
  { share }: Wound,
  parts: readonly WoundPart[],
): Harm[] {
  return [...new Set(parts.map(({ nonlethal }) => nonlethal))].map((isNonlethal) => {
    const own = parts.flatMap(({ nonlethal, ...part }) => (nonlethal === isNonlethal ? part : []));
    return {
      type: 'harm',
      kind: isNonlethal ? 'nonlethal' : 'damage',
      hits: [{ id, amount: totalOf(own), parts: own, share }],
      cause: label,
    };
  });
}

/** Whether `hit` counts toward a strike that follows from others. */
export function leadsTo(hit: Strike, { attackerId, targetId, follows }: Strike): boolean {
  return (
    hit.attackerId === attackerId && hit.targetId === targetId && hit.attack.name === follows?.name
  );
}

export function halved(wound: Wound): Wound {
  return { ...wound, share: 'half' };
}

export function woundAfter(world: World, strike: Strike, result: StrikeResult): Wound | null {
  const { attacks } = world.ruleset.combat;
  if (result !== MISS) return attacks.wound(world, strike, result === CRITICAL);
  return attacks.missWound?.(world, strike) ?? null;
}
