import type { Modifier } from '../../kernel/dice/roll';
import { labelled } from '../../kernel/forms/form';
import type { Bonus, Effect } from '../../kernel/model/effect';
import { perMakeup } from '../../kernel/rules/makeup';
import type { World } from '../../kernel/rules/world';

export const UNTYPED = 'untyped';

/** The stat that every ruleset has, under its own name, so that a duel can shield its duellists. */
export const DEFENSE = 'defense';

/** For a game with no bonus types of its own. A duel's wards need the last two. */
export const PLAIN_BONUS_TYPES = labelled({
  [UNTYPED]: 'Untyped',
  armor: 'Armor',
  shield: 'Shield',
});

export interface SourcedBonus extends Pick<Bonus, 'type' | 'value'> {
  label: string;
  /** Two bonuses with the same one are the same thing twice. */
  origin: string;
  effectId?: string;
}

/** A spell is the same on any sheet, and what the GM types has nothing but its name to go by. */
function originOf({ origin, spell, name }: Effect): string {
  return origin ?? (spell?.name ?? name).toLowerCase();
}

type Borne = SourcedBonus & Bonus & Pick<Effect, 'onlyForSpellId' | 'onlyWith'>;

const allBonusesOn = perMakeup((world, id): Borne[] => [
  ...world.effectsOn(id).flatMap((effect) => {
    const { name: label, id: effectId, onlyForSpellId, onlyWith } = effect;
    const source = { label, origin: originOf(effect), effectId, onlyForSpellId, onlyWith };
    return effect.bonuses.map((bonus) => ({ ...bonus, ...source }));
  }),
  ...world
    .conditionsOf(id)
    .flatMap(({ id: origin, bonuses: own = [] }) =>
      own.map((bonus) => ({ ...bonus, label: origin, origin })),
    ),
]);

/** What a number is wanted for, where a bonus hangs on that. */
export interface Purpose {
  /** The spell being cast. */
  spellId?: string;
  /** What it is against. */
  against?: readonly string[];
  /** The words for the weapon in use. */
  weapon?: readonly string[];
}

/** What a combatant's effects and conditions add to any of these stats. */
export function bonusesOn(
  world: World,
  id: string,
  stats: readonly string[],
  { spellId, against, weapon }: Purpose = {},
): SourcedBonus[] {
  return allBonusesOn(world, id).filter(
    (bonus) =>
      stats.includes(bonus.stat) &&
      (!bonus.onlyForSpellId || bonus.onlyForSpellId === spellId) &&
      (!bonus.onlyWith || weapon?.includes(bonus.onlyWith)) &&
      (!bonus.against || against?.includes(bonus.against)),
  );
}

/**
 * Of bonuses that share a type or an origin, only the strongest counts. The rest stay listed.
 * Penalties, and the types that the game lets stack, add up unless they share an origin.
 */
export function stacked({ ruleset }: World, bonuses: readonly SourcedBonus[]): Modifier[] {
  if (bonuses.length === 0) return [];
  const slotOf = ({ type, value, origin }: SourcedBonus): string =>
    value < 0 || ruleset.stackingBonusTypes.includes(type)
      ? `${origin} ${type} ${Math.sign(value)}`
      : type;
  const strongest = new Map<string, SourcedBonus>();
  for (const bonus of bonuses) {
    const rival = strongest.get(slotOf(bonus));
    if (!rival || Math.abs(bonus.value) > Math.abs(rival.value))
      strongest.set(slotOf(bonus), bonus);
  }
  return bonuses.map((bonus) => ({
    label: bonus.label,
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
  const rivals = bonusesOn(world, id, [stat], {
    spellId: effect.onlyForSpellId,
    weapon: [effect.onlyWith ?? ''],
  });
  const own = rivals.findIndex(
    (rival) => rival.effectId === effect.id && rival.type === type && rival.value === value,
  );
  return stacked(world, rivals)[own]?.ignored === true;
}

export function penalty(value: number, ...stats: string[]): Bonus[] {
  return stats.map((stat) => ({ stat, value: -value, type: UNTYPED }));
}
