// What spells lend that is no number, no condition and no printed defence. The keys are stored.

import type { Effect } from '../../../kernel/model/effect';
import type { World } from '../../../kernel/rules/world';
import type { Concentration } from './action-checks/concentrating';
import type { Escape } from './action-checks/struggling';
import type { ScoreId } from './conditions';
import type { Shape } from './physique';

interface ToAttacks {
  /** More dice on each hit, as an attack line has them after "plus". */
  extraDamage?: string;
  /** What its weapon counts as against damage reduction. */
  weaponTraits?: string[];
  /** In place of its weapon's own. */
  weaponDice?: string;
  /** Its weapon deals the dice of one so many sizes larger. */
  strikesLarger?: number;
  isKeen?: true;
  /** Against this alignment, each threat is a critical hit. */
  confirmsAgainst?: string;
  ignoresConcealment?: true;
  /** In percent: that its own attack misses. */
  missesOwn?: number;
  hasIronFists?: true;
  /** Its base attack is its character level. */
  fightsAtLevel?: true;
  /** Why its bearer cannot attack. */
  barsAttacks?: string;
}

interface ToBody {
  /** It is one size larger or smaller than its sheet says. */
  resizes?: 1 | -1;
  shape?: Shape;
  /** It has no armor and no attacks, and drifts. */
  isGaseous?: true;
  /** Its shield does not count. */
  dropsShield?: true;
  /** In feet, and in armor that is not light. Such a flier cannot run. */
  flies?: { feet: number; inArmor: number };
  /** Unless it flies. */
  speedAtMost?: number;
  /** Ability scores that are brought down to so much. */
  scoresAtMost?: Partial<Record<ScoreId, number>>;
  /** Its bearer is offered a check that ends it. */
  escape?: Escape;
  /** Its bonus against being grappled, and on getting out of it. */
  slipperiness?: number;
}

interface ToSight {
  sees?: 'invisible' | 'truly';
  /** It gains nothing from invisibility or, if by light, from a blur. */
  outlinedBy?: 'dust' | 'light';
  /** Its miss chance is an illusion. */
  isBlur?: true;
  /** Its amount is so many images of its bearer. */
  areImages?: true;
  /** It is easier to hit for those who see the invisible, and has no edge on them. */
  isBlinking?: true;
  /** The light that its bearer stands in. */
  gloom?: 'dim' | 'dark' | 'supernatural';
  /** It cancels any gloom. */
  isInDaylight?: true;
  hasDarkvision?: true;
  /** Its bearer cannot be seen from outside its area. */
  isVeiled?: true;
  /** Of an area: a sunburst ends it. */
  isDarkness?: true;
  /** No divination shows it. */
  isUndivinable?: true;
}

interface ToDefence {
  /** The types of damage that it halves. */
  halves?: string[];
  /** A Reflex save for half avoids all of this type. */
  evades?: string;
  /** Its bonus to AC holds against an incorporeal touch. */
  isForce?: true;
  /** What still harms it, where it is. */
  harmedBy?: 'force' | 'nothing';
  /** Taken off all damage. */
  hardness?: number;
  /** A foe has to pass a Will save before it can attack the bearer. */
  isSanctuary?: true;
  /** Summoned creatures of this alignment cannot touch it. */
  keepsOffSummoned?: string;
  /** Its caster takes half of the bearer's damage. */
  sharesWounds?: true;
  /** Never flat-footed. Its insight bonus, of this much, goes with Dexterity. */
  forewarns?: number;
  /** Its bearers are shut in together. Bars give cover, and a seal lets nothing through. */
  encloses?: 'sealed' | 'barred';
  /** Its caster has cover against its bearer. */
  isKeptFromCaster?: true;
  /** Of an area: against whatever passes through it. */
  givesCover?: true;
  /** Of an area: arrows through it miss, and other missiles may. */
  turnsMissiles?: true;
}

interface AgainstSpells {
  /** Spell resistance, against the casters of one alignment. */
  resists?: { alignment: string; spellResistance: number };
  /** No spell up to this level reaches it from outside its area. */
  barsLevel?: number;
  /** Its amount is so many levels of spells, which it turns back on their casters. */
  turnsSpells?: true;
  /** Unbeatable spell resistance against these spells, up to a level. */
  shrugsOff?: { spells: string[]; upTo: number };
  /** In percent: that a spell aimed at it fails. */
  eludesSpells?: number;
  /** Dispel magic cannot end it. */
  isBeyondDispel?: true;
  /** Of an area: spell resistance does not stop it, though it may the rest of its spell. */
  passesResistance?: true;
}

interface ToCasting {
  /** It casts no spells or, if "all", no spell-like abilities either. */
  barsCasting?: 'spells' | 'all';
  /** The chance that each of its spells fails. An arcane one, as armor has, spares stilled spells. */
  spellFailure?: { percent: number; isArcane?: true };
  /** Casting takes a concentration check, at this DC or the effect's own, plus the spell's level. */
  distracts?: { dc?: number };
  concentratesOn?: Concentration;
  /** It delivers its bearer's lesser touch spells from afar. */
  carriesTouches?: true;
  /** It holds a touch spell's charge, which the next spell ends. */
  isCharge?: true;
  /** Added to its bearer's caster level. Of several, the highest counts. */
  casterLevels?: number;
}

interface ToConduct {
  /** The GM's button for its trigger "called". It acts on the bearer, or on whomever the GM picks. */
  button?: { label: string; isForOthers?: true };
  /** Who has attacked its confused bearer. */
  strikesBackAt?: string;
  staysDown?: true;
  /** It provokes attacks of opportunity in each of its turns. */
  dances?: true;
  /** Whose attack on its bearer ends it. */
  brokenBy?: 'anyone' | 'its caster’s side';
}

export type Lent = ToAttacks & ToBody & ToSight & ToDefence & AgainstSpells & ToCasting & ToConduct;

/** What each of these effects lends of one thing. */
export function lentBy<Key extends keyof Lent>(
  effects: readonly Effect[],
  key: Key,
): NonNullable<Lent[Key]>[] {
  return effects.flatMap(({ marks }) =>
    marks?.[key] === undefined ? [] : [marks[key] as NonNullable<Lent[Key]>],
  );
}

export function lentTo<Key extends keyof Lent>(
  world: World,
  id: string,
  key: Key,
): NonNullable<Lent[Key]>[] {
  return lentBy(world.effectsOn(id), key);
}
