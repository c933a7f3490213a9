import type { Values } from '../../kernel/forms/field';
import { impose, type Consequence } from '../../kernel/model/consequence';
import { plainEffect, type Duration, type Effect } from '../../kernel/model/effect';
import type { World } from '../../kernel/rules/world';

// A mark is an effect that a ruleset can find again: a bar on a spell, a phobia, a ward. Being an
// effect, it shows on the sheet, runs on the clock, and can be ended by hand.

export function mark(id: string, name: string, duration: Duration, marks: Values): Consequence {
  return impose({ ...plainEffect(name, duration), marks }, [id]);
}

export function marked(world: World, id: string, key: string, value?: string): Effect[] {
  return world
    .effectsOn(id)
    .filter(
      ({ marks }) => marks?.[key] !== undefined && (value === undefined || marks[key] === value),
    );
}

export function lift(effects: readonly Effect[]): Consequence[] {
  return effects.map(({ id }) => ({ type: 'endEffect', effectId: id }));
}

/** Marks an effect whose amount is used up bit by bit. It holds what one of them is called. */
export const STOCK_MARK = 'stock';

/** Marks an area that is a thing sent at a foe, such as a weapon. Its foe is whoever is inside. */
export const PURSUER_MARK = 'pursues';

/** Marks an effect that its game takes off the damage that its bearer is dealt. */
export const WARD_MARK = 'ward';

/** Marks an effect that lasts until the round or the fight is over, whoever waits or steps in. */
export const THIS_ROUND_MARK = 'thisRound';
