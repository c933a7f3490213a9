import type { Option, Presentation } from '../../kernel/forms/field';
import { form, type Input, list, one, text, worded } from '../../kernel/forms/form';
import { refuse } from '../../kernel/refusal';
import type { Ruleset } from '../../kernel/rules/ruleset';
import type { Quantity } from '../language/quantity';
import {
  QUANTITY_HINT,
  quantityText,
  readQuantity,
  readSpanText,
  SPAN_HINT,
  spanAsText,
} from '../language/quantity-text';
import type { Span } from '../language/span';

// The inputs that several kinds of step have. `key` names the field that a refusal points at.

export const MORE = { section: 'More' };

export function needed(
  label: string,
  initial: string,
  more?: Presentation & { maxLength?: number },
): Input<string> {
  return (key) => ({ kind: 'text', key, label, initial, maxLength: 200, required: true, ...more });
}

export function quantityInput(label: string, initial: string): Input<string> {
  return needed(label, initial, { hint: QUANTITY_HINT });
}

export function quantityIn(typed: string, key: string): Quantity {
  return readQuantity(typed) ?? refuse('invalid', `That is no amount. ${QUANTITY_HINT}.`, key);
}

export function optionalQuantityIn(typed: string, key: string): Quantity | null {
  return typed ? quantityIn(typed, key) : null;
}

export function optionalQuantityText(quantity: Quantity | null): string {
  return quantity ? quantityText(quantity) : '';
}

export const lastsInput = text('Lasts', { hint: `${SPAN_HINT}. Blank: until ended` });

export function lastsIn(typed: string): Span | null {
  if (!typed) return null;
  return readSpanText(typed) ?? refuse('invalid', `That is no duration. ${SPAN_HINT}.`, 'lasts');
}

export function lastsText(span: Span | null): string {
  return span ? spanAsText(span) : '';
}

export function conditionOptions({ conditions }: Ruleset): Option[] {
  return worded(conditions.map(({ id }) => id).toSorted());
}

export function conditionsInput(
  label: string,
  ruleset: Ruleset,
  maxItems: number,
): Input<{ id: string }[]> {
  return list(label, 'condition', form({ id: one('Condition', conditionOptions(ruleset)) }), {
    maxItems,
  });
}

export function asRows(ids: string[]): { id: string }[] {
  return ids.map((id) => ({ id }));
}

export function idsIn(rows: { id: string }[]): string[] {
  return [...new Set(rows.map(({ id }) => id))];
}

export function partedBy(separator: RegExp, typed: string): string[] {
  return typed
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}
