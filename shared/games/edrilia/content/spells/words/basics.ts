import type { Quantity } from '../../../../../actions/language/quantity';
import { readQuantity, readSpanText } from '../../../../../actions/language/quantity-text';
import type { Span } from '../../../../../actions/language/span';
import { LEFT_TO_YOU, manual } from '../../../../../actions/nodes/manual';
import { summon } from '../../../../../actions/nodes/summon';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import type { Trigger } from '../../../../../kernel/model/effect';

// What all the other words are made of.

export type Steps = (ActionNode | Action)[];

export function number(text: string): Quantity {
  const quantity = readQuantity(text);
  if (!quantity) throw new Error(`"${text}" is no quantity.`);
  return quantity;
}

export function span(text: string): Span {
  const read = readSpanText(text);
  if (!read) throw new Error(`"${text}" is no duration.`);
  return read;
}

export type Triggers = Partial<Record<Trigger['on'], Steps>>;

export function triggers(on: Triggers): Trigger[] {
  return Object.entries(on).map(([when, steps]) => ({
    on: when as Trigger['on'],
    action: steps.flat(),
  }));
}

/** What is left to the GM. An amount takes the place of # in the text. */
export function gm(text: string, amount?: string): ActionNode {
  return manual.of({
    text: `${LEFT_TO_YOU}${text}.`,
    isUrgent: true,
    amount: amount ? number(amount) : null,
  });
}

/** `lists` has the spell's own list first, and then the weaker ones. */
export function summons(
  lists: [count: string, names: string[]][],
  caveat: { names: string[]; text: string } | null = null,
): ActionNode {
  return summon.of({
    lists: lists.map(([count, names]) => ({ count: number(count), names })),
    caveat,
  });
}
