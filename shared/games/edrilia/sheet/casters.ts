import type { Spell } from '../../../kernel/model/combatant';
import type { World } from '../../../kernel/rules/world';
import {
  abilityModifier,
  baseCantrips,
  CLASSES,
  type ClassId,
  normalHighest,
  POOL_NAMES,
  poolSize,
  type Source,
  unlockedHighest,
} from './classes';
import type { ScoreId } from './conditions';
import { lentTo } from './lent';
import { modifierShift, negativeLevels } from './scores';
import { settings } from './settings';
import { type ClassEntry, detailsOf, INNATE, statsOf } from './sheet';
import type { Values } from '../../../kernel/forms/field';
import { oncePer } from '../../../kernel/once';

/** The numbers that a spell is cast with. */
export interface Power {
  casterLevel: number;
  modifier: number;
  source: Source | null;
  expandedCantrips: boolean;
}

/** One class of one combatant, with all that follows from its level and ability. */
export interface Caster extends Power {
  classId: ClassId;
  classLevel: number;
  prepares: boolean;
  poolName: string;
  pool: number;
  highest: number;
  normalHighest: number;
  cantrips: number;
  /** School or domain slots: one for each spell level up to this. */
  slotLevels: number;
}

function casterFrom(houseRules: Values, entry: ClassEntry): Caster {
  const casterClass = CLASSES[entry.class];
  const { source, lag } = casterClass;
  const modifier = abilityModifier(entry.ability);
  const normal = normalHighest(casterClass, entry.level);
  const prepares = casterClass.prepares && !entry.unprepared;
  const expandedCantrips = source !== 'psychic' || settings.read(houseRules).psychicCantrips;
  const cantrips = baseCantrips(casterClass, entry.level);
  return {
    classId: entry.class,
    classLevel: entry.level,
    casterLevel: entry.casterLevel ?? Math.max(0, entry.level - lag),
    modifier,
    source,
    expandedCantrips,
    prepares,
    poolName: POOL_NAMES[source],
    pool: entry.pool ?? poolSize(casterClass, entry.level, modifier),
    highest: unlockedHighest(casterClass, entry.level),
    normalHighest: normal,
    cantrips: cantrips + (expandedCantrips && cantrips > 0 ? Math.max(0, modifier) : 0),
    slotLevels: entry.bonusSlots && prepares ? normal : 0,
  };
}

const castersUnder = oncePer((houseRules: Values) =>
  oncePer((classes: readonly ClassEntry[]) =>
    classes
      .filter((entry, index) => classes.findIndex((other) => other.class === entry.class) === index)
      .map((entry) => casterFrom(houseRules, entry)),
  ),
);

/** A class that is listed twice counts once, because it has one pool. */
export function castersOf(world: World, id: string): readonly Caster[] {
  return castersUnder(world.houseRules)(statsOf(world, id).classes);
}

export function casterFor(world: World, id: string, spell: Spell): Caster | undefined {
  if (detailsOf(spell).class === INNATE) return undefined;
  const casters = castersOf(world, id);
  return casters.find(({ classId }) => classId === detailsOf(spell).class) ?? casters[0];
}

function innatePower(world: World, id: string): Power {
  const { innateLevel, innateAbility } = statsOf(world, id);
  const modifier = abilityModifier(innateAbility);
  return { casterLevel: innateLevel, modifier, source: null, expandedCantrips: false };
}

/** Levels lost or lent and a changed ability reach a spell's numbers, and leave the pool as it is. */
function asItStands(world: World, id: string, caster: Caster | undefined): Power {
  const power = caster ?? innatePower(world, id);
  const score = caster ? (CLASSES[caster.classId].ability.toLowerCase() as ScoreId) : 'charisma';
  const levels = Math.max(0, ...lentTo(world, id, 'casterLevels')) - negativeLevels(world, id);
  const shift = modifierShift(world, id, score);
  if (levels === 0 && shift === 0) return power;
  return {
    ...power,
    casterLevel: Math.max(1, power.casterLevel + levels),
    modifier: power.modifier + shift,
  };
}

export function powerFor(world: World, id: string, spell: Spell): Power {
  return asItStands(world, id, casterFor(world, id, spell));
}

/** What a combatant duels with: the class of the highest caster level. */
export function greatestPower(world: World, id: string): Power {
  const casters = castersOf(world, id).toSorted(
    (first, second) => second.casterLevel - first.casterLevel,
  );
  return asItStands(world, id, casters[0]);
}
