import { formulaSchema, type Formula } from '../dice/notation';
import { combatantOptions, NOBODY, opponentOptions } from '../engine/offer';
import type { Condition, World } from '../engine/world';
import type { Option } from '../forms/field';
import { labelled, many, worded, type Input } from '../forms/form';
import { feetApart } from '../map/survey';
import type { HarmKind, Spell } from '../model/combatant';
import type { Bonus, Duration, EffectPlan } from '../model/effect';
import { comparable, listed } from '../text';

// The parts of a spell that mean the same in every ruleset.

export const AMOUNT_KINDS = labelled<HarmKind>({
  damage: 'Damage',
  healing: 'Healing',
  nonlethal: 'Nonlethal damage',
  temporary: 'Temporary hit points',
});

/** The dice typed on a spell, which were checked when it was saved. */
export function formulaIn(text: string): Formula | null {
  return text === '' ? null : formulaSchema.parse(text);
}

export function conditionOptions(conditions: readonly Condition[]): Option[] {
  return [{ id: '', label: 'None' }, ...worded(conditions.map(({ id }) => id))];
}

/**
 * Goes under the key `targets`, which the palette fills from names. A spell that would be wasted
 * without a target is aimed at nobody only if the GM says so.
 */
export function targetsInput(world: World, id: string, required: boolean): Input<string[]> {
  const withDistance = (option: Option): Option => {
    const feet = feetApart(world, id, option.id);
    return feet === null ? option : { ...option, detail: `${feet} ft` };
  };
  const nobody = required ? [{ id: NOBODY, label: 'Nobody' }] : [];
  return many(
    'Targets',
    [...opponentOptions(world, id).map(withDistance), ...combatantOptions(world, [id]), ...nobody],
    { required },
  );
}

export function actsOnTargets(details: {
  amount: string;
  condition: string;
  bonuses: Bonus[];
}): boolean {
  return details.amount !== '' || details.condition !== '' || details.bonuses.length > 0;
}

export function stillPresent(world: World, ids: readonly string[]): string[] {
  return ids.filter((id) => world.isPresent(id));
}

/** " on Ash and Birch", or nothing if the spell is on nobody but its caster. */
export function onTargets(world: World, casterId: string, ids: readonly string[]): string {
  const present = stillPresent(world, ids);
  if (present.every((id) => id === casterId)) return '';
  return ` on ${listed(present.map((id) => world.name(id)))}`;
}

/** What a spell leaves behind. With no duration of its own, a condition lasts until it is ended. */
export function spellEffect(
  { name, level }: Spell,
  source: { id: string; casterLevel: number; dispelBonus?: number },
  grants: { condition: string; bonuses: Bonus[]; duration: Duration | null },
): EffectPlan | null {
  const { condition, bonuses, duration } = grants;
  if (!duration && !condition && bonuses.length === 0) return null;
  return {
    name,
    sourceId: source.id,
    conditions: condition ? [condition] : [],
    bonuses,
    spell: { name, level, casterLevel: source.casterLevel, dispelBonus: source.dispelBonus ?? 0 },
    duration: duration ?? { kind: 'manual' },
  };
}

export function hasSpellNamed(world: World, id: string, name: string): boolean {
  return world.sheet(id).spells.some((spell) => comparable(spell.name) === comparable(name));
}
