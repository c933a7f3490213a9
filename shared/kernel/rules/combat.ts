import type { Formula } from '../dice/notation';
import type { Modifier, Roll, Rolled } from '../dice/roll';
import type { Option, Values } from '../forms/field';
import type { Form } from '../forms/form';
import type { Performance, Share, Target } from '../model/action';
import type { Attack, Strike, Swing, Wound } from '../model/attack';
import type { Consequence, DamagePart } from '../model/consequence';
import type { Entry } from '../model/entry';
import type { Spoils } from '../model/encounter';
import type { Defence, Visit } from './action-parts';
import type { AreaShape } from './offer';
import type { Provocation, Tactics } from './tactics';
import type { World } from './world';
import type { Sheet } from '../model/combatant';
import type { Effect } from '../model/effect';

/** The outcomes of a strike's rolls that the tracker understands. Any other counts as a hit. */
export const MISS = 'miss';
export const HIT = 'hit';
export const CRITICAL = 'critical';

/** A strike that has hit, once its damage is dealt. */
export interface Landing {
  rolls: Rolled[];
  isCritical: boolean;
  /** It had damage of its own, and the target's defences stopped all of that. */
  wasStopped: boolean;
}

/** What can take a hit in its target's place. It is rolled as each hit lands, since each changes what is left. */
export interface Decoys {
  /** A miss is a hit on one of them. Null if there are none. */
  roll(world: World, attackerId: string, targetId: string): Roll | null;
  spend(world: World, targetId: string): Consequence[];
}

export interface Toll {
  before: Consequence[];
  after: Consequence[];
}

/** How a game rolls a weapon attack. Play and the odds both go by this. */
export interface AttackRules {
  /** What the GM can say of an attack, such as that it is a charge. */
  circumstances: Form<Values>;
  /** Those of them, by key, that go with one kind of attack alone. */
  onlyFor?: Record<string, Attack['kind']>;
  /** By key, the input that takes the place of one of them once the attacker is on the map. */
  onMap?: Record<string, string>;
  /** Why the map does not allow a strike. Without this, only a wall between the two bars one. */
  outOfReach?(world: World, strike: Strike): string | null;
  /** What stands between an attacker and its target: a test to be made first, or why the strike is lost. */
  barrier?(world: World, strike: Strike): Performance | string | null;
  /** The numbers of an attack as they stand now, whoever it is aimed at. */
  standing(world: World, swing: Swing): { bonus: number; damage: string };
  /** What follows the outcomes so far, such as a confirmation. Null once the strike is settled. */
  nextRoll(world: World, strike: Strike, outcomes: readonly string[]): Roll | null;
  decoys?: Decoys;
  /** The words by which an effect can be limited to this weapon. */
  weaponWords?(swing: Swing): string[];
  /** Whether a melee weapon keeps its wielder out of arm's reach. */
  keepsAway?(attack: Attack): boolean;
  /** The target's save against the damage of a hit, which leaves half of it. */
  saveForHalf?(world: World, strike: Strike): Roll | null;
  wound(world: World, strike: Strike, isCritical: boolean): Wound;
  /** For a game in which a miss still hurts. */
  missWound?(world: World, strike: Strike): Wound | null;
  /** What its rolls cost the attacker, such as a fumble. It comes after any damage. */
  price?(world: World, strike: Strike, rolls: readonly Rolled[]): Consequence[];
  /** What else a hit does. */
  riders(world: World, strike: Strike, landing: Landing): Performance[];
  /** Whether only a table that the GM reads can say if it hits. */
  isLookedUp?(world: World, strike: Strike): boolean;
  /** What the target's own nature does to whoever has hit it, whether it lives or not. */
  backlash?(world: World, strike: Strike): Performance[];
  /** Strikes that come of others, such as a rend. */
  followers?(world: World, strikes: readonly Strike[]): Strike[];
  /** What bars these attacks in this game. */
  block?(world: World, id: string, swings: readonly Swing[]): string | null;
  /** What attacking does to the attacker, such as lowering their guard for a charge. */
  toll?(world: World, id: string, circumstances: Values): Toll;
}

export interface Uses {
  /** Rounds are spent for as long as it is kept up. Charges never come back. */
  kind: 'day' | 'fight' | 'rounds' | 'charges';
  most: number;
  /** Abilities with the same one draw on the same uses. */
  poolId: string;
}

/** Something that a creature can do, besides its attacks and spells. */
export interface Ability {
  id: string;
  name: string;
  /** The spell whose effect lends it. */
  lentBy?: string;
  summary: string;
  uses: Uses | null;
  /** In rounds. */
  recharge: Formula | null;
  /** The id of the ability whose recharge it shares, as a dragon's second breath does. */
  rechargesWith?: string;
  provokes?: Pick<Provocation, 'does' | 'ifStruck'>;
  targets: 'none' | 'optional' | 'required';
  area?: AreaShape | undefined;
  /** Its own inputs, besides the targets. */
  form?: Form<Values>;
  performance(targetIds: string[], values: Values): Performance;
  /** The conditions under which it cannot be used. */
  barredBy?: readonly string[];
  /** It is kept up only by someone who can act. */
  takesAttention?: boolean;
  /** It is known to take a turn's action. */
  takesAnAction?: boolean;
  /** For one that is kept up: what follows once it has lasted so many rounds. */
  afterwards?(rounds: number): Consequence[];
}

/** What an action can test a creature for. */
export interface Nature {
  /** Its type and the like, in lower case: "undead", "evil". */
  words: readonly string[];
  /** Null if its sheet does not say. */
  hitDice: number | null;
  /** Words that its sheet is silent on, and that `words` has only guessed at. */
  guessed: readonly string[];
}

/** A part of a sheet's field that could not be read. */
export interface Unread {
  key: string;
  part: string;
}

/** What a spell's own text adds to the saves of some of its targets. */
export interface SaveProviso {
  words: string;
  modifiers(visit: Visit, id: string): Modifier[];
}

/** The fight around the magic. */
export interface CombatRules {
  attacks: AttackRules;
  tactics?: Tactics;
  /** The words that can follow an amount of damage, such as "fire". Each is a trait of it. */
  damageWords: readonly string[];
  /** The traits that the damage form has a tick for. */
  damageTraits: readonly Option[];
  /** In the order that damage meets them. */
  defences: readonly Defence[];
  /** Without this, each line of the sheet's abilities is read in the way common to all games. */
  abilitiesOf?(world: World, id: string): Ability[];
  /** What using an ability does to its user, such as dropping a spell in hand. */
  abilityToll?(world: World, id: string, ability: Ability): Toll;
  /** A smaller share of an amount than a save has left. */
  evade?(world: World, target: Target, parts: readonly DamagePart[]): Share | null;
  saveProvisos?: Readonly<Record<string, SaveProviso>>;
  /** A creature as this summoner's template makes it, and that in words. */
  templated?(world: World, summonerId: string, creature: Entry): { creature: Entry; text: string };
  /** What keeps these conditions off a creature, such as "paralysis". */
  immunityTo?(world: World, id: string, conditions: readonly string[]): string | null;
  /** What someone is whom a spell is described for: an ordinary creature, of whatever alignment it harms. */
  usualVictim?: readonly string[];
  natureOf?(world: World, id: string): Nature;
  /** The squares across that a creature covers under these effects. Without this, its sheet's size. */
  spaceUnder?(sheet: Sheet, effects: readonly Effect[]): number;
  /** A creature's attacks as its effects leave them: the very same list if they change nothing. */
  attacksNow?(world: World, id: string, printed: readonly Attack[]): readonly Attack[];
  /** One of its ability scores as it stands. Null if its sheet gives none. */
  scoreOf?(world: World, id: string, score: string): number | null;
  /** Why points on this counter cannot do all that they should to this creature. */
  counterCaveat?(world: World, id: string, counter: string): string | null;
  /** What is added to both its hit points and their maximum for now. */
  hitPointShift?(world: World, id: string): number;
  /** What is wrong with a line of defences that an effect lends. Without this, no effect lends any. */
  wardFaults?(text: string): string[];
  /** In the fields of the game's own sheet. */
  unreadIn?(values: Values): Unread[];
  /** Null for a foe that brings nothing, or has brought it already. */
  spoilsOf?(world: World, id: string): Spoils | null;
  afterFight?(
    world: World,
    spoils: readonly Spoils[],
  ): { lines: string[]; consequences: Consequence[] };
}
