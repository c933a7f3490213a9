import { z } from 'zod';
import { formulaText, sidesOf } from '../../kernel/dice/notation';
import { hasDice, type Roll, sumOf } from '../../kernel/dice/roll';
import { atLevel, meanOf, type Quantity } from './quantity';

/** What is done to a node's dice: `most` takes their highest faces, and `half again` adds half of what they roll. */
export const boostsSchema = z
  .array(z.enum(['most', 'half again']))
  .max(2)
  .default([]);
export type Boosts = z.infer<typeof boostsSchema>;

type Amount = Pick<Roll, 'dice' | 'modifiers'>;

function highest({ dice, modifiers }: Amount): number {
  return sidesOf(dice).reduce((sum, sides) => sum + sides, sumOf(modifiers));
}

/** What is still to be rolled of an amount. */
export function unboosted<Rolled extends Amount>(amount: Rolled, boosts: Boosts): Rolled {
  const isSettled = hasDice(amount) && boosts.includes('most') && !boosts.includes('half again');
  return isSettled
    ? { ...amount, dice: [], modifiers: [{ label: 'at its most', value: highest(amount) }] }
    : amount;
}

/** `total` is what came of the unboosted amount. One that has no dice does not vary, and gains nothing. */
export function boosted(amount: Amount, boosts: Boosts, total: number): number {
  if (!hasDice(amount) || !boosts.includes('half again')) return total;
  return (boosts.includes('most') ? highest(amount) : total) + Math.floor(total / 2);
}

/** "60", or "10d6 and half again". */
export function boostedText(quantity: Quantity, boosts: Boosts, casterLevel: number): string {
  const amount = atLevel(quantity, casterLevel);
  const { dice, modifiers } = unboosted(amount, boosts);
  const text = formulaText({ dice, bonus: sumOf(modifiers) });
  if (!hasDice(amount) || !boosts.includes('half again')) return text;
  return boosts.includes('most')
    ? `${highest(amount)} and half of ${text}`
    : `${text} and half again`;
}

export function boostedMean(quantity: Quantity, boosts: Boosts, casterLevel: number): number {
  const amount = atLevel(quantity, casterLevel);
  return boosted(amount, boosts, meanOf(unboosted(amount, boosts)));
}
