import type { Roller } from '../dice/roll';
import type { Field, Values } from '../forms/field';
import type { Form } from '../forms/form';
import type { Odds } from './chances';

/** A named roll, or chain of rolls, that the odds lab and the command line work out from numbers. */
export interface Check {
  id: string;
  title: string;
  fields: Field[];
  /** The inputs that have no default. Their initial values are only the lab's starting point. */
  required: string[];
  odds(values: Values, houseRules: Values): Odds;
}

export function defineCheck<Typed>(
  heading: Pick<Check, 'id' | 'title'> & { required: NoInfer<keyof Typed & string>[] },
  inputs: Form<Typed>,
  odds: (values: Typed, houseRules: Values) => Odds,
): Check {
  return {
    ...heading,
    fields: inputs.fields,
    odds: (values, houseRules) => odds(inputs.read(values), houseRules),
  };
}

/** Whoever rolls in a check, with all their modifiers as one number. */
export function someone(bonus: number): Roller {
  return { rollerId: null, label: '', modifiers: [{ label: 'bonus', value: bonus }] };
}
