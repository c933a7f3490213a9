import type { z } from 'zod';
import type { Values } from '../../kernel/forms/field';
import type { ActionCheck } from '../../kernel/rules/action-parts';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { oncePer } from '../../kernel/once';

export interface DefinedCheck<Terms> extends ActionCheck {
  terms: z.ZodType<Terms>;
}

/** `terms` is what a node says of the check, such as which save it is. */
export function defineActionCheck<Terms extends Values>(
  id: string,
  terms: z.ZodType<Terms>,
  behaviour: Omit<ActionCheck<Terms>, 'id' | 'terms' | 'fault'> &
    Partial<Pick<ActionCheck<Terms>, 'fault'>>,
): DefinedCheck<Terms> {
  const termsIn = oncePer((stored: Values) => terms.parse(stored));
  const typed =
    <Rest extends unknown[], Result>(method: (read: Terms, ...rest: Rest) => Result) =>
    (stored: Values, ...rest: Rest): Result =>
      method(termsIn(stored), ...rest);
  const { words, ask, answer, cancel, odds, optionOdds, leadsToMishap = false } = behaviour;
  return {
    id,
    terms,
    leadsToMishap,
    picksBystanders: behaviour.picksBystanders ?? false,
    fault(stored: Values, ruleset: Ruleset) {
      const { success, data, error } = terms.safeParse(stored);
      if (success) return behaviour.fault?.(data, ruleset) ?? null;
      return `its terms do not fit the check "${id}", at "${error.issues[0]?.path.join('.')}"`;
    },
    ask: typed(ask),
    answer: typed(answer),
    ...(words && { words: typed(words) }),
    ...(cancel && { cancel: typed(cancel) }),
    ...(odds && { odds: typed(odds) }),
    ...(optionOdds && { optionOdds: typed(optionOdds) }),
  };
}
