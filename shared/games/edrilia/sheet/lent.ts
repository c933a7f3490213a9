// What spells lend that is no number, no condition and no printed defence. The keys are stored.

import { z } from 'zod';
import { SIZES } from '../../../features/records/vocabulary';
import type { Effect } from '../../../kernel/model/effect';
import type { World } from '../../../kernel/rules/world';
import { type ScoreId, SCORES } from './conditions';

const flag = z.literal(true);
const maybe = flag.exactOptional();
const text = z.string();
const texts = z.array(text);
const whole = z.int().min(0).max(1000);
const percent = z.int().min(1).max(100);

/** A form that a creature takes. What it leaves out stays as the sheet has it. */
const shapeSchema = z.object({
  size: z.enum(SIZES.split('|')),
  /** Its gear melds into it. */
  melds: maybe,
  /** Its natural attacks, with their bare dice: "2 claws (1d8 plus grab), bite (2d6)". */
  attacks: text.exactOptional(),
  /** These three read as on a sheet. In an ability, # is the spell's DC. */
  speed: text.exactOptional(),
  reach: text.exactOptional(),
  abilities: text.exactOptional(),
});
export type Shape = z.infer<typeof shapeSchema>;

export const effortSchema = z.enum(['maneuver', 'strength', 'intelligence', 'escape artist']);
export type Effort = z.infer<typeof effortSchema>;

/** How the bearer of an effect can get out of it. */
const escapeSchema = z.object({
  /** The usual way comes first. */
  by: z.array(effortSchema).min(1),
  /** In place of the spell's own. */
  dc: whole.exactOptional(),
  /** That of a Strength check, where it is another. */
  strengthDc: whole.exactOptional(),
  /** The DC is a CMD, which grows with the caster level. */
  addsCasterLevel: maybe,
  takes: z.enum(['a move action', 'a standard action', 'a full round']),
});
export type Escape = z.infer<typeof escapeSchema>;

/** How a spell ends once its caster stops concentrating. */
export const tailSchema = z.strictObject({
  /** The rounds by which the spell outlasts the concentration. */
  tail: z.int().min(0).max(99).default(0),
  /** The tail is a die of so many sides. */
  isTailRolled: z.boolean().default(false),
  /** The spell's own timer starts only once the concentration stops. */
  holdsTimer: z.boolean().default(false),
});

/** The spell that its bearer keeps up. */
const concentrationSchema = tailSchema.extend({ spell: text, level: whole });
export type Concentration = z.infer<typeof concentrationSchema>;

const TO_ATTACKS = {
  /** More dice on each hit, as an attack line has them after "plus". */
  extraDamage: text,
  /** What its weapon counts as against damage reduction. */
  weaponTraits: texts,
  /** Its weapon deals the dice of one so many sizes larger. */
  strikesLarger: z.int().min(0).max(8),
  isKeen: flag,
  /** Against this alignment, each threat is a critical hit. */
  confirmsAgainst: text,
  ignoresConcealment: flag,
  /** In percent: that its own attack misses. */
  missesOwn: percent,
  hasIronFists: flag,
  /** Its base attack is its character level. */
  fightsAtLevel: flag,
  /** Why its bearer cannot attack. */
  barsAttacks: text,
};

const TO_BODY = {
  /** It is one size larger or smaller than its sheet says. */
  resizes: z.literal([1, -1]),
  shape: shapeSchema,
  /** It has no armor and no attacks, and drifts. */
  isGaseous: flag,
  /** Its shield does not count. */
  dropsShield: flag,
  /** In feet, and in armor that is not light. Such a flier cannot run. */
  flies: z.object({ feet: whole, inArmor: whole }),
  /** Unless it flies. */
  speedAtMost: whole,
  /** Ability scores that are brought down to so much. */
  scoresAtMost: z.partialRecord(z.enum(Object.keys(SCORES) as ScoreId[]), whole),
  /** Its bearer is offered a check that ends it. */
  escape: escapeSchema,
  /** Its bonus against being grappled, and on getting out of it. */
  slipperiness: whole,
};

const TO_SIGHT = {
  sees: z.enum(['invisible', 'truly']),
  /** It gains nothing from invisibility or, if by light, from a blur. */
  outlinedBy: z.enum(['dust', 'light', 'purge']),
  /** Its miss chance is an illusion. */
  isBlur: flag,
  /** Its amount is so many images of its bearer. */
  areImages: flag,
  /** It is easier to hit for those who see the invisible, and has no edge on them. */
  isBlinking: flag,
  /** The light that its bearer stands in. */
  gloom: z.enum(['dim', 'dark', 'supernatural']),
  /** It cancels any gloom. */
  isInDaylight: flag,
  hasDarkvision: flag,
  /** Its bearer cannot be seen from outside its area. */
  isVeiled: flag,
  /** Of an area: a sunburst ends it. */
  isDarkness: flag,
  /** No divination shows it. */
  isUndivinable: flag,
};

const TO_DEFENCE = {
  /** The types of damage that it halves. */
  halves: texts,
  /** A Reflex save for half avoids all of this type. */
  evades: text,
  /** Its bonus to AC holds against an incorporeal touch. */
  isForce: flag,
  /** What still harms it, where it is. */
  harmedBy: z.enum(['force', 'nothing']),
  /** Taken off all damage. */
  hardness: whole,
  /** A foe has to pass a Will save before it can attack the bearer. */
  isSanctuary: flag,
  /** Summoned creatures of this alignment cannot touch it. */
  keepsOffSummoned: text,
  /** Its caster takes half of the bearer's damage. */
  sharesWounds: flag,
  /** Never flat-footed. Its insight bonus, of this much, goes with Dexterity. */
  forewarns: whole,
  /** Its bearers are shut in together. Bars give cover, and a seal lets nothing through. */
  encloses: z.enum(['sealed', 'barred']),
  /** Its caster has cover against its bearer. */
  isKeptFromCaster: flag,
  /** Of an area: against whatever passes through it. */
  givesCover: flag,
  /** Of an area: arrows through it miss, and other missiles may. */
  turnsMissiles: flag,
};

const AGAINST_SPELLS = {
  /** Spell resistance, against the casters of one alignment. */
  resists: z.object({ alignment: text, spellResistance: whole }),
  /** No spell up to this level reaches it. */
  barsLevel: whole,
  /** Its amount is so many levels of spells, which it turns back on their casters. */
  turnsSpells: flag,
  /** Unbeatable spell resistance against these spells, up to a level. */
  shrugsOff: z.object({ spells: texts, upTo: whole }),
  /** In percent: that a spell aimed at it fails. */
  eludesSpells: percent,
  /** Dispel magic cannot end it. */
  isBeyondDispel: flag,
  /** Of an area: spell resistance does not stop it, though it may the rest of its spell. */
  passesResistance: flag,
};

const TO_CASTING = {
  /** It casts no spells or, if "all", no spell-like abilities either. */
  barsCasting: z.enum(['spells', 'all']),
  /** The chance that each of its spells fails. An arcane one, as armor has, spares stilled spells. */
  spellFailure: z.object({ percent, isArcane: maybe }),
  /** Casting takes a concentration check, at this DC or the effect's own, plus the spell's level. */
  distracts: z.object({ dc: whole.exactOptional() }),
  concentratesOn: concentrationSchema,
  /** It delivers its bearer's lesser touch spells from afar. */
  carriesTouches: flag,
  /** It holds a touch spell's charge, which the next spell ends. */
  isCharge: flag,
  /** Added to its bearer's caster level. Of several, the highest counts. */
  casterLevels: whole,
};

const TO_CONDUCT = {
  /** The GM's button for its trigger "called". It acts on the bearer, or on whomever the GM picks. */
  button: z.object({ label: text, isForOthers: maybe }),
  /** Who has attacked its confused bearer. */
  strikesBackAt: text,
  staysDown: flag,
  /** It provokes attacks of opportunity in each of its turns. */
  dances: flag,
  /** Whose attack on its bearer ends it. */
  brokenBy: z.enum(['anyone', 'its caster’s side']),
};

const LENDABLE = {
  ...TO_ATTACKS,
  ...TO_BODY,
  ...TO_SIGHT,
  ...TO_DEFENCE,
  ...AGAINST_SPELLS,
  ...TO_CASTING,
  ...TO_CONDUCT,
};
type Lendable = { [Key in keyof typeof LENDABLE]: z.infer<(typeof LENDABLE)[Key]> };
export type Lent = Partial<Lendable>;

const SCHEMAS: { [Key in keyof Lendable]: z.ZodType<Lendable[Key]> } = LENDABLE;

/** What each of these effects lends of one thing. An imported spell can hold any mark, and one that does not fit is passed over. */
export function lentBy<Key extends keyof Lendable>(
  effects: readonly Effect[],
  key: Key,
): Lendable[Key][] {
  // Rules ask this dozens of times a blow, and nearly always in vain.
  if (!effects.some(({ marks }) => marks?.[key] !== undefined)) return [];
  return effects.flatMap(({ marks }) => {
    const read = marks?.[key] !== undefined && SCHEMAS[key].safeParse(marks[key]);
    return read && read.success ? [read.data] : [];
  });
}

export function lentTo<Key extends keyof Lendable>(
  world: World,
  id: string,
  key: Key,
): Lendable[Key][] {
  return lentBy(world.effectsOn(id), key);
}

export function isLent(key: keyof Lendable): (world: World, id: string) => boolean {
  return (world, id) => lentTo(world, id, key).length > 0;
}
