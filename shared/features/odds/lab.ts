import type { Field, Values } from '../../kernel/forms/field';
import { typedNumber } from '../../kernel/forms/validate';
import type { Odds } from '../../kernel/odds/chances';
import type { Check } from '../../kernel/odds/check';
import { resultOf } from '../../kernel/refusal';

/** The same inputs under the campaign's rules and under the game's own. */
export interface Comparison {
  house: Odds;
  standard: Odds;
}

export interface Experiment extends Comparison {
  plot: (Comparison & { x: number })[];
}

const POINTS = 21;
/** An input with a wider range than this is a percentile, and is plotted in tens. */
const WIDEST_IN_ONES = 150;

/** The input's whole range if that is short, and otherwise a stretch around its value. */
function sweep(field: Field | undefined, values: Values): number[] {
  if (field?.kind !== 'number') return [];
  const { key, initial, min, max } = field;
  const centre = Number(typedNumber(values[key] ?? initial, null) ?? min);
  const stride = max - min > WIDEST_IN_ONES ? 10 : 1;
  const around = Array.from(
    { length: 2 * POINTS - 1 },
    (_, index) => centre + (index - POINTS + 1) * stride,
  );
  return around
    .filter((x) => x >= min && x <= max)
    .sort((first, second) => Math.abs(first - centre) - Math.abs(second - centre))
    .slice(0, POINTS)
    .sort((first, second) => first - second);
}

export function experiment(
  check: Check,
  values: Values,
  across: string,
  houseRules: Values,
): Experiment {
  const isBent = Object.keys(houseRules).length > 0;
  const compare = (inputs: Values): Comparison => {
    const house = check.odds(inputs, houseRules);
    // An orb can stand in a zone that only the house rules have.
    const standard = isBent ? resultOf(() => check.odds(inputs, {})) : null;
    return { house, standard: standard ? (standard.ok ? standard.value : []) : house };
  };
  const comparison = compare(values);
  const field = check.fields.find(({ key }) => key === across);
  const plot = sweep(field, values).flatMap((x) => {
    const point = resultOf(() => compare({ ...values, [across]: x }));
    return point.ok ? [{ x, ...point.value }] : [];
  });
  return { ...comparison, plot };
}
