import type { Ruleset } from '../engine/world';
import type { Presentation } from '../forms/field';
import { labelled, list, one, optionalWhole, worded, type Input } from '../forms/form';
import type { HarmKind } from '../model/combatant';
import type { Bonus } from '../model/effect';
import { bonusForm, TIME_UNITS, type TimeUnit } from './effect-form';

// The fields that several games’ spell forms have. Their keys and defaults are part of the format.

export const AMOUNT_KINDS = labelled<HarmKind>({
  damage: 'Damage',
  healing: 'Healing',
  nonlethal: 'Nonlethal damage',
  temporary: 'Temporary hit points',
});

export function durationInputs(more: Presentation): {
  length: Input<number | null>;
  unit: Input<TimeUnit>;
} {
  return { length: optionalWhole('Lasts', [1, 9999], more), unit: one('Unit', TIME_UNITS, more) };
}

/** What a spell's effect puts on those who bear it. */
export function grantInputs(
  game: Pick<Ruleset, 'conditions' | 'bonusStats' | 'bonusTypes'>,
  more: Presentation,
): { condition: Input<string>; bonuses: Input<Bonus[]> } {
  const conditions = [{ id: '', label: 'None' }, ...worded(game.conditions.map(({ id }) => id))];
  return {
    condition: one('Condition', conditions, more),
    bonuses: list('Modifiers', 'modifier', bonusForm(game), more),
  };
}
