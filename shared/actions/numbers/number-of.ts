import { sumOf, type Modifier, type Roller } from '../../kernel/dice/roll';
import type { Form } from '../../kernel/forms/form';
import { required } from '../../kernel/required';
import { rollerOf } from '../../kernel/rules/roller';
import type { World } from '../../kernel/rules/world';
import { bonusesOn, stacked, type Purpose, type SourcedBonus } from './bonuses';

/** One labelled term of a number, which a combatant has before any effect. */
export interface Term {
  label: string;
  valueFor(world: World, id: string): number;
}

/** How a game makes up one of its numbers, such as a save or a defence. */
export interface NumberRule {
  printed: readonly Term[];
  /** How far what it rests on, such as an ability score, has moved from the printed value. */
  shifts?(world: World, id: string): Modifier[];
  /** The stats whose bonuses and penalties reach it. */
  stats: readonly string[];
  /** Bonuses that the sheet itself holds, by their type. They stack like those of effects. */
  worn?: Readonly<Record<string, Term>>;
  /** Types of bonus that do not reach it. */
  exceptTypes?: readonly string[];
  /** The total is never less. */
  least?: number;
}

/** What one use of a number adds to its rule. */
export interface Occasion extends Purpose {
  /** Terms of the value itself that the sheet cannot give, such as the level a spell is cast at. */
  base?: readonly Modifier[];
  /** The creature's own, for this occasion alone. They stack like those of effects. */
  bonuses?: readonly SourcedBonus[];
  /** Range, cover and the like. They always count. */
  situation?: readonly Modifier[];
}

export interface Sum {
  total: number;
  /** Every term, also those that do not stack. */
  modifiers: Modifier[];
}

type NumericKey<Stats> = {
  [Key in keyof Stats]: Stats[Key] extends number ? Key : never;
}[keyof Stats];

/** Makes the terms that a game reads off its sheet: a field, or something worked out from fields. */
export function termsOn<Stats>(
  sheetForm: Form<Stats>,
): (label: string, source: NumericKey<Stats> | ((stats: Stats) => number)) => Term {
  return (label, source) => ({
    label,
    valueFor(world, id) {
      const stats = sheetForm.read(world.sheet(id).stats);
      return typeof source === 'function' ? source(stats) : Number(stats[source]);
    },
  });
}

function wornBonuses(world: World, id: string, { worn = {} }: NumberRule): SourcedBonus[] {
  const bonuses: SourcedBonus[] = [];
  for (const type in worn) {
    const term = required(worn[type]);
    const value = term.valueFor(world, id);
    if (value > 0) bonuses.push({ type, value, label: term.label, origin: `worn.${type}` });
  }
  return bonuses;
}

/** Every number that a rule reads: the printed value, and labelled modifiers as the game stacks them. */
export function numberOf(world: World, id: string, rule: NumberRule, occasion: Occasion = {}): Sum {
  const { base = [], situation = [] } = occasion;
  const bonuses = [
    ...wornBonuses(world, id, rule),
    ...(occasion.bonuses ?? []),
    ...bonusesOn(world, id, rule.stats, occasion),
  ];
  const modifiers = [
    ...base,
    ...rule.printed.map((term) => ({ label: term.label, value: term.valueFor(world, id) })),
    ...(rule.shifts?.(world, id) ?? []),
    ...situation,
    ...stacked(
      world,
      bonuses.filter(({ type }) => !rule.exceptTypes?.includes(type)),
    ),
  ];
  return { total: Math.max(rule.least ?? -Infinity, sumOf(modifiers)), modifiers };
}

/** The combatant, about to roll with that number. */
export function rollerWith(
  world: World,
  id: string,
  rule: NumberRule,
  occasion?: Occasion,
): Roller {
  return rollerOf(world, id, ...numberOf(world, id, rule, occasion).modifiers);
}

/** Every game's sheet has this one. What a game adds to it is the `base`. */
export const INITIATIVE: NumberRule = {
  printed: [{ label: 'initiative', valueFor: (world, id) => world.sheet(id).initiativeBonus }],
  stats: ['initiative'],
};
