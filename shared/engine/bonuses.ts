import type { Modifier } from '../dice/roll';
import { labelled } from '../forms/form';
import type { Bonus, Effect } from '../model/effect';
import type { World } from './world';

export const UNTYPED = 'untyped';

/** The stat that every ruleset has, under its own name, so that a duel can shield its duellists. */
export const DEFENSE = 'defense';

/** For a game with no bonus types of its own. A duel's wards need the last two. */
export const PLAIN_BONUS_TYPES = labelled({
  [UNTYPED]: 'Untyped',
  armor: 'Armor',
  shield: 'Shield',
});
const STACKING_TYPES = [UNTYPED, 'dodge', 'circumstance'];

interface SourcedBonus extends Bonus {
  source: string;
  effectId?: string;
}

/** What a combatant's effects and conditions add to any of these stats. */
export function bonusesOn(
  world: World,
  id: string,
  stats: readonly string[],
  spellId?: string,
): SourcedBonus[] {
  const effects = world
    .effectsOn(id)
    .filter(({ onlyForSpellId }) => !onlyForSpellId || onlyForSpellId === spellId);
  const conditions = world.ruleset.conditions.filter((condition) =>
    effects.some((effect) => effect.conditions.includes(condition.id)),
  );
  return [
    ...effects.flatMap(({ id: effectId, name, bonuses }) =>
      bonuses.map((bonus) => ({ ...bonus, source: name, effectId })),
    ),
    ...conditions.flatMap(({ id: source, bonuses = [] }) =>
      bonuses.map((bonus) => ({ ...bonus, source })),
    ),
  ].filter(({ stat }) => stats.includes(stat));
}

/**
 * Of bonuses that share a type or a source, only the strongest counts. The rest stay listed.
 * Penalties add up unless they share a source.
 */
export function stacked(bonuses: readonly SourcedBonus[]): Modifier[] {
  const slotOf = ({ type, value, source }: SourcedBonus): string =>
    value < 0 || STACKING_TYPES.includes(type)
      ? `${source.toLowerCase()} ${type} ${Math.sign(value)}`
      : type;
  const strongest = new Map<string, SourcedBonus>();
  for (const bonus of bonuses) {
    const rival = strongest.get(slotOf(bonus));
    if (!rival || Math.abs(bonus.value) > Math.abs(rival.value))
      strongest.set(slotOf(bonus), bonus);
  }
  return bonuses.map((bonus) => ({
    label: bonus.source,
    value: bonus.value,
    ...(strongest.get(slotOf(bonus)) === bonus ? {} : { ignored: true }),
  }));
}

/** Whether another effect on the same bearer leaves this bonus uncounted. */
export function isOutdone(
  world: World,
  id: string,
  effect: Effect,
  { stat, type, value }: Bonus,
): boolean {
  const rivals = bonusesOn(world, id, [stat], effect.onlyForSpellId ?? undefined);
  const own = rivals.findIndex(
    (rival) => rival.effectId === effect.id && rival.type === type && rival.value === value,
  );
  return stacked(rivals)[own]?.ignored === true;
}

export function modifiersOn(world: World, id: string, ...stats: string[]): Modifier[] {
  return stacked(bonusesOn(world, id, stats));
}

export function penalty(value: number, ...stats: string[]): Bonus[] {
  return stats.map((stat) => ({ stat, value: -value, type: UNTYPED }));
}
