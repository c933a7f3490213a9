import type { Rolled } from '../../kernel/dice/roll';
import type { DamagePart } from '../../kernel/model/consequence';
import type { Defence, Incoming } from '../../kernel/rules/action-parts';
import type { World } from '../../kernel/rules/world';

export function totalOf(parts: readonly DamagePart[]): number {
  return parts.reduce((sum, { amount }) => sum + amount, 0);
}

/** Takes points off the parts that `applies` to, the first part first. */
export function lessBy(
  parts: readonly DamagePart[],
  points: number,
  applies: (part: DamagePart) => boolean = () => true,
): DamagePart[] {
  let left = points;
  return parts.map((part) => {
    const taken = applies(part) ? Math.min(left, part.amount) : 0;
    left -= taken;
    return { ...part, amount: part.amount - taken };
  });
}

/** The whole is rounded down once, and the last part takes what rounding the others has left. */
export function scaled(parts: readonly DamagePart[], factor: number): DamagePart[] {
  const each = parts.map((part) => ({ ...part, amount: Math.floor(part.amount * factor) }));
  const lost = Math.floor(totalOf(parts) * factor) - totalOf(each);
  return each.map((part, index) =>
    index === each.length - 1 ? { ...part, amount: part.amount + lost } : part,
  );
}

/** Joins words that hold for one part together, such as a weapon's material and its edge. */
export const JOINED = ', ';

/** An amount that is of several types in equal shares. */
export function splitAmong(amount: number, types: readonly string[]): DamagePart[] {
  if (types.length === 0) return [{ amount, traits: [] }];
  return scaled(
    types.map((type) => ({ amount, traits: type.split(JOINED) })),
    1 / types.length,
  );
}

/** A defence that takes a number of points off the whole. */
export function subtracting(
  word: string,
  pointsOf: (world: World, incoming: Incoming, rolls: readonly Rolled[]) => number,
): Defence {
  return {
    meet(world, incoming, rolls) {
      const points = pointsOf(world, incoming, rolls);
      return points > 0
        ? { parts: lessBy(incoming.parts, points), note: `less ${points} ${word}` }
        : null;
    },
  };
}

export function hasTrait({ parts }: Incoming, trait: string): boolean {
  return parts.some(({ traits }) => traits.includes(trait));
}
