import type { Values } from '../../kernel/forms/field';
import { toggle } from '../../kernel/forms/form';
import { waiver } from '../../kernel/model/consequence';
import { refuse } from '../../kernel/refusal';
import type { Offer } from '../../kernel/rules/offer';
import { chosenIds } from '../../kernel/rules/questions';
import type { World } from '../../kernel/rules/world';
import { feetToStrike } from './flanking';
import { feetBetween } from './grid';
import { bodyOf, isWalledOff } from './survey';

interface Reach {
  /** Null is as far as the caster can see. */
  feet: number | null;
  /** It is an arm's reach, which is counted as a blow's is. */
  isTouch?: boolean;
  /** Only warns, as for an area, in which someone can stand beyond the spell's range or round a corner. */
  isAdvisory?: boolean;
}

export function reachProblem(
  world: World,
  id: string,
  targetId: string,
  reach: Reach,
): string | null {
  const [from, to] = [bodyOf(world, id), bodyOf(world, targetId)];
  if (!from || !to) return null;
  const feet = (reach.isTouch ? feetToStrike : feetBetween)(from, to);
  const name = world.name(targetId);
  if (feet > (reach.feet ?? Infinity))
    return `${name} is ${feet} ft away, and it reaches ${reach.feet}`;
  return isWalledOff(world, id, targetId) ? `A wall hides ${name}` : null;
}

/** Has the map check the range to a spell's `targets`. The GM can allow what it refuses. */
export function withinReach(offer: Offer, world: World, id: string, reach: Reach): Offer {
  const { form } = offer;
  if (!bodyOf(world, id) || !form.fields.some(({ key }) => key === 'targets')) return offer;
  const problemsIn = ({ targets }: Values): string[] =>
    chosenIds(targets).flatMap((targetId) => reachProblem(world, id, targetId, reach) ?? []);
  const where = reach.feet === null ? 'behind a wall' : 'out of range';
  const overrule = reach.isAdvisory
    ? []
    : [toggle(`Even ${where}`, false, { isRuling: true })('anyRange')];

  return {
    ...offer,
    form: { ...form, fields: [...form.fields, ...overrule] },
    preview(values) {
      const preview = offer.preview?.(values) ?? { lines: [], forecasts: [] };
      return { ...preview, lines: [...problemsIn(values), ...preview.lines] };
    },
    perform(values, table, forced) {
      const consequences = offer.perform(values, table, forced);
      const [problem] = reach.isAdvisory ? [] : problemsIn(values);
      if (!problem) return consequences;
      if (values.anyRange !== true && !forced) refuse('unavailable', `${problem}.`, 'anyRange');
      return [...waiver(`${world.name(id)}’s ${offer.label}`, where, problem), ...consequences];
    },
  };
}
