import { lasting, TIME_UNITS, type TimeUnit } from '../../actions/language/span';
import { bonusForm } from '../../actions/writing/short-form';
import {
  form,
  type Form,
  type Input,
  labelled,
  list,
  name,
  one,
  optionalWhole,
  shownIf,
} from '../../kernel/forms/form';
import type { Bonus, Duration, EffectPlan, TurnEdge } from '../../kernel/model/effect';
import { combatantOptions } from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { capitalised, comparable } from '../../kernel/text';
import { ongoingInputs, type OngoingValues, withOngoing } from './ongoing';

interface EffectValues extends OngoingValues {
  name: string;
  length: number | null;
  unit: TimeUnit | 'rest';
  edge: TurnEdge;
  anchor: string;
  source: string;
  spellLevel: number | null;
  casterLevel: number | null;
  bonuses: Bonus[];
}

export function effectForm(world: World): Form<EffectValues> {
  const present = world.encounter.order.filter(({ vacated }) => !vacated).map(({ id }) => id);
  const anyoneOr = (label: string, nobody: string, more: object): Input<string> =>
    one(label, [{ id: '', label: nobody }, ...combatantOptions(world, present)], more);
  const timing = { section: 'Timing', ...shownIf('unit', 'rounds') };
  const origin = { section: 'Source and modifiers' };
  return form({
    name: name('Condition or effect'),
    length: optionalWhole('Lasts', [1, 9999], { section: 'Timing', hint: 'Blank: until ended' }),
    unit: one('Unit', [...TIME_UNITS, { id: 'rest', label: 'Until a rest' }], {
      section: 'Timing',
    }),
    edge: one(
      'Ends at the',
      labelled({ start: 'Start of the turn', end: 'End of the turn' }),
      timing,
    ),
    anchor: anyoneOr('Of', 'Whoever is up now', timing),
    ...ongoingInputs(world.ruleset),
    source: anyoneOr('Source', 'Nobody', origin),
    spellLevel: optionalWhole('Spell level', world.ruleset.spellLevels, {
      ...origin,
      hint: 'A spell can be dispelled',
    }),
    casterLevel: optionalWhole('Caster level', [1, 40], origin),
    bonuses: list('Modifiers', 'modifier', bonusForm(world.ruleset), origin),
  });
}

function durationOf({ length, unit, edge, anchor }: EffectValues): Duration {
  if (unit === 'rest') return { kind: 'rest' };
  if (length === null) return { kind: 'manual' };
  if (unit !== 'rounds') return lasting(length, unit);
  return { kind: 'rounds', rounds: length, edge, anchorId: anchor || null };
}

/** A name that is one of the ruleset's conditions carries its meaning; any other is free text. */
export function planOf(world: World, values: EffectValues): EffectPlan {
  const { source, spellLevel: level, bonuses } = values;
  const condition = world.ruleset.conditions.find(({ id }) => id === comparable(values.name));
  const effectName = condition ? capitalised(condition.id) : values.name;
  const casterLevel =
    values.casterLevel ?? (source ? world.ruleset.duellist(world, source).casterLevel : 1);
  const plan = {
    name: effectName,
    sourceId: source || null,
    conditions: condition ? [condition.id] : [],
    bonuses,
    spell: level === null ? null : { name: effectName, level, casterLevel, dispelBonus: 0 },
    duration: durationOf(values),
  };
  return withOngoing(world.ruleset, plan, values);
}
