import {
  numberOf,
  type NumberRule,
  type Occasion,
  type Sum,
} from '../../../actions/numbers/number-of';
import { marked } from '../../../features/effects/marks';
import type { Modifier } from '../../../kernel/dice/roll';
import type { Attack } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { lentTo } from './lent';
import { natureOf, profileOf } from './nature';
import { NUMBERS } from './numbers';
import { modifierShift, printedModifier, shiftOf } from './scores';
import { type Save, statsOf } from './sheet';

// What conditions do to a creature's guard, beyond the bonuses that they carry.

const HELPLESS = ['helpless', 'paralyzed', 'petrified', 'unconscious', 'dying'];
const OFF_GUARD = ['blinded', 'cowering', 'flat-footed', 'pinned', 'stunned'];
/** Marks the effect on whoever holds another pinned. */
export const PINNING_MARK = 'pinning';
const NO_DEXTERITY = -5;

function conditionAmong(world: World, id: string, ids: readonly string[]): string | undefined {
  return world.conditionsOf(id).find((condition) => ids.includes(condition.id))?.id;
}

export function isHelpless(world: World, id: string): boolean {
  return conditionAmong(world, id, HELPLESS) !== undefined || world.health(id).state !== 'up';
}

export function hasUncannyDodge(world: World, id: string): boolean {
  return profileOf(world, id).qualities.some((quality) => quality.endsWith('uncanny dodge'));
}

function hasYetToAct(world: World, id: string): boolean {
  return (
    world.isFighting &&
    world.place(id)?.tickedRound === 0 &&
    !hasUncannyDodge(world, id) &&
    !profileOf(world, id).qualities.includes('natural cunning') &&
    lentTo(world, id, 'forewarns').length === 0
  );
}

/** Foresight's bonus is lost along with Dexterity. */
function foresightLost(world: World, id: string, unseen: string | null = null): Modifier[] {
  const [bonus] = lentTo(world, id, 'forewarns');
  return bonus && (unseen ?? deniedDexterity(world, id))
    ? [{ label: 'foresight lost', value: -bonus }]
    : [];
}

export function isFlatFooted(world: World, id: string): boolean {
  return world.hasCondition(id, 'flat-footed') || hasYetToAct(world, id);
}

/** Why a creature has no Dexterity bonus against anyone, or null. */
export function deniedDexterity(world: World, id: string): string | null {
  if (isHelpless(world, id)) return 'helpless';
  if (marked(world, id, PINNING_MARK).length > 0) return 'pinning';
  return conditionAmong(world, id, OFF_GUARD) ?? (hasYetToAct(world, id) ? 'flat-footed' : null);
}

/** What a printed AC or CMD has to be moved by for the Dexterity that counts now. */
function dexterityInGuard(world: World, id: string, denied: string | null): Modifier[] {
  if (!denied) return shiftOf(world, id, 'dexterity');
  const { ac, flatFootedAc } = statsOf(world, id);
  const printed = printedModifier(world, id, 'dexterity');
  // A block with uncanny dodge can print its Dexterity into the flat-footed figure.
  const nimble =
    flatFootedAc === null || hasUncannyDodge(world, id)
      ? Math.max(0, printed, ac - (flatFootedAc ?? ac))
      : Math.max(0, ac - flatFootedAc);
  const clumsy =
    denied === 'helpless'
      ? NO_DEXTERITY
      : Math.min(0, printed + modifierShift(world, id, 'dexterity'));
  const value = clumsy - Math.min(0, printed) - nimble;
  return value === 0 ? [] : [{ label: denied, value }];
}

/** Losing a Dexterity bonus costs a save nothing, but the helpless have a Dexterity of 0. */
export function stanceOnSave(world: World, id: string, save: Save): Modifier[] {
  if (save !== 'reflex') return [];
  const lost = foresightLost(world, id);
  if (!isHelpless(world, id)) return lost;
  const now = printedModifier(world, id, 'dexterity') + modifierShift(world, id, 'dexterity');
  return now > NO_DEXTERITY ? [{ label: 'helpless', value: NO_DEXTERITY - now }, ...lost] : lost;
}

/** The attack that an AC is wanted against. */
export interface Threat {
  touch?: boolean;
  kind?: Attack['kind'];
  /** Why this attacker in particular finds it without Dexterity. */
  unseen?: string | null;
  situation?: Modifier[];
  attackerId?: string;
}

function posture(world: World, id: string, kind: Threat['kind']): Modifier[] {
  const isProne = world.hasCondition(id, 'prone');
  if (kind === 'ranged') return isProne ? [{ label: 'prone', value: 4 }] : [];
  return kind && (isProne || isHelpless(world, id))
    ? [{ label: isProne ? 'prone' : 'helpless in melee', value: -4 }]
    : [];
}

/** Dodge bonuses go with Dexterity. */
export function guardOf(
  world: World,
  id: string,
  rule: NumberRule,
  denied: string | null,
  occasion: Occasion = {},
): Sum {
  const exceptTypes = [...(rule.exceptTypes ?? []), ...(denied ? ['dodge'] : [])];
  const situation = [
    ...dexterityInGuard(world, id, denied),
    ...(denied ? foresightLost(world, id, denied) : []),
    ...(occasion.situation ?? []),
  ];
  return numberOf(world, id, { ...rule, exceptTypes }, { ...occasion, situation });
}

export function armorClassOf(
  world: World,
  id: string,
  { touch, kind, unseen, situation = [], attackerId }: Threat = {},
): Sum & { denied: string | null } {
  const denied = deniedDexterity(world, id) ?? unseen ?? null;
  const rule = touch ? NUMBERS.touchArmorClass : NUMBERS.armorClass;
  return {
    ...guardOf(world, id, rule, denied, {
      situation: [...posture(world, id, kind), ...situation],
      against: attackerId ? [...natureOf(world, attackerId).words, kind ?? ''] : [],
    }),
    denied,
  };
}
