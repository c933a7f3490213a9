import { type Effect, INSTANTANEOUS, isOfKind, type Suspension } from '../model/effect';
import { byAge } from '../model/state';
import { oncePer } from '../once';
import type { World } from '../rules/world';

const NO_POWERS = {
  conditions: [],
  bonuses: [],
  wards: undefined,
  marks: undefined,
  triggers: undefined,
  suspends: undefined,
} satisfies Partial<Effect>;

/** An area is only carried by its caster, and what suspends spells is not suspended itself. */
function takesAll({ kinds = [], spellsUpTo = -1 }: Suspension, effect: Effect): boolean {
  const level = effect.spell?.level ?? Infinity;
  return (
    !effect.area &&
    effect.suspends?.spellsUpTo === undefined &&
    (isOfKind(effect, kinds) || (level <= spellsUpTo && !isOfKind(effect, [INSTANTANEOUS])))
  );
}

function isOfAge(effect: Effect, suspender: Effect): boolean {
  const order = byAge(effect.within ?? effect.id, suspender.within ?? suspender.id);
  return { older: order < 0, newer: order > 0, any: true }[suspender.suspends?.age ?? 'any'];
}

function remainderOf(effect: Effect, suspender: Effect): Effect {
  const { name, suspends = {} } = suspender;
  if (effect.id === suspender.id || !isOfAge(effect, suspender)) return effect;
  if (takesAll(suspends, effect)) return { ...effect, ...NO_POWERS, says: `suspended by ${name}` };
  const conditions = effect.conditions.filter((id) => !suspends.conditions?.includes(id));
  const bonuses = effect.bonuses.filter(
    ({ type, value }) => value < 0 || !suspends.bonusTypes?.includes(type),
  );
  const isWhole =
    conditions.length === effect.conditions.length && bonuses.length === effect.bonuses.length;
  if (isWhole) return effect;
  const isSome = conditions.length + bonuses.length > 0;
  return {
    ...effect,
    conditions,
    bonuses,
    says: `suspended ${isSome ? 'in part ' : ''}by ${name}`,
  };
}

/** The same object each time, since what is worked out from an effect is kept by its identity. */
const remainderUnder = oncePer((suspender: Effect) =>
  oncePer((effect: Effect) => remainderOf(effect, suspender)),
);

function under(suspenders: readonly Effect[], effects: Effect[]): Effect[] {
  return suspenders.reduce(
    (all, each) => all.map((effect) => remainderUnder(each)(effect)),
    effects,
  );
}

/** One bearer's effects as they work now. A suspended one keeps its name and its timer. */
export function atWork(effects: Effect[]): Effect[] {
  if (!effects.some(({ suspends }) => suspends)) return effects;
  // What suspends spells goes first, since it may take one that would suspend others.
  const ofSpells = effects.filter(({ suspends }) => suspends?.spellsUpTo !== undefined);
  const rest = under(ofSpells, effects);
  return under(
    rest.filter(({ suspends }) => suspends && suspends.spellsUpTo === undefined),
    rest,
  );
}

/** One bearer's effects with nothing suspended, as a remedy or a dispel finds them. */
export function wholeEffectsOn(world: World, id: string): Effect[] {
  return world.effectsOn(id).map((effect) => world.find('effect', effect.id) ?? effect);
}
