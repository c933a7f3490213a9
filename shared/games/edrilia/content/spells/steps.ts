import type { OnSave } from '../../../../actions/language/findings';
import type { Quantity } from '../../../../actions/language/quantity';
import { readQuantity, readSpanText } from '../../../../actions/language/quantity-text';
import type { Span } from '../../../../actions/language/span';
import { area } from '../../../../actions/nodes/area';
import { after, checking } from '../../../../actions/nodes/check';
import { choice } from '../../../../actions/nodes/choice';
import { cleanse } from '../../../../actions/nodes/cleanse';
import { damage } from '../../../../actions/nodes/damage';
import { dispel } from '../../../../actions/nodes/dispel';
import { disturb } from '../../../../actions/nodes/disturb';
import { effect } from '../../../../actions/nodes/effect';
import type { EffectFields } from '../../../../actions/nodes/effect-plan';
import { end } from '../../../../actions/nodes/end';
import { heal } from '../../../../actions/nodes/heal';
import { type Test, when } from '../../../../actions/nodes/if';
import { limit } from '../../../../actions/nodes/limit';
import { AMOUNT_SIGN, LEFT_TO_YOU, manual } from '../../../../actions/nodes/manual';
import { savingThrow } from '../../../../actions/nodes/saving-throw';
import { share } from '../../../../actions/nodes/share';
import { summon } from '../../../../actions/nodes/summon';
import { tallyNode } from '../../../../actions/nodes/tally';
import { onSelf, targets } from '../../../../actions/nodes/targets';
import { WEAPON } from '../../../../features/attacks/plain-attacks';
import { MARKS } from '../../../../features/attacks/routines';
import type { Maneuver } from '../../../../features/records/maneuver-line';
import { FAIL, PASS } from '../../../../kernel/dice/roll';
import { DEAD } from '../../../../kernel/engine/reader';
import type { Values } from '../../../../kernel/forms/field';
import type { Action, ActionNode } from '../../../../kernel/model/action';
import { CONTINUOUS, MAGICAL, REVIVING } from '../../../../kernel/model/consequence';
import type { Suspension, Trigger } from '../../../../kernel/model/effect';
import { capitalised, listed } from '../../../../kernel/text';
import { type WeaponSort, arming } from '../../sheet/action-checks/arming';
import { type ScoreId, SCORES } from '../../sheet/conditions';
import { dispelling } from '../../sheet/action-checks/dispelling';
import { stabilising } from '../../sheet/dying';
import type { Lent } from '../../sheet/lent';
import { SPARING } from '../../sheet/nature';
import type { Proviso } from '../../sheet/provisos';
import { lifting } from '../../sheet/action-checks/remedies';
import { ENERGY_DRAINED, SCORE_COUNTERS, SCORE_IDS } from '../../sheet/scores';
import type { Save } from '../../sheet/sheet';
import { touching, type SpellBonus, striking } from '../../sheet/action-checks/spell-attacks';
import { spellManeuver } from '../../sheet/action-checks/spell-maneuvers';
import { rulingNode } from '../../../../actions/nodes/ruling';

// The words that the book's spells are written in. Each makes nodes of an action.

type Steps = (ActionNode | Action)[];

function number(text: string): Quantity {
  const quantity = readQuantity(text);
  if (!quantity) throw new Error(`"${text}" is no quantity.`);
  return quantity;
}

export function span(text: string): Span {
  const read = readSpanText(text);
  if (!read) throw new Error(`"${text}" is no duration.`);
  return read;
}

interface Hurting {
  /** Further dice of the same hit, each with its type. */
  also?: [amount: string, type: string][];
  nonlethal?: boolean;
  /** It comes again each round, which asks less of a caster's concentration. */
  recurs?: boolean;
  /** It cannot take the last hit point. */
  spares?: boolean;
  /** It is dealt as by a weapon with these traits, so damage reduction applies. */
  asWeapon?: string[];
}

/** "fire and divine" is half of each. */
export function hurt(
  amount: string,
  type = '',
  { also = [], nonlethal = false, recurs = false, spares = false, asWeapon }: Hurting = {},
): ActionNode {
  const part = (dice: string, types: string): { amount: Quantity; types: string[] } => ({
    amount: number(dice),
    types: types ? types.split(' and ') : [],
  });
  return damage.of({
    ...part(amount, type),
    also: also.map((each) => part(...each)),
    nonlethal,
    traits: [
      ...(asWeapon ? [WEAPON, ...asWeapon] : [MAGICAL]),
      ...(recurs ? [CONTINUOUS] : []),
      ...(spares ? [SPARING] : []),
    ],
  });
}

export function mend(amount: string, { revives = false } = {}): ActionNode {
  return heal.of({ amount: number(amount), traits: revives ? [REVIVING] : [] });
}

type NodeBonus = EffectFields['bonuses'][number];

export function bonus(value: number, type: string, ...stats: string[]): NodeBonus[] {
  return stats.map((stat) => ({ stat, value, type }));
}

/** Of the effect's own amount: 1 for a bonus, and -1 for a penalty. */
export function byAmount(sign: 1 | -1, type: string, ...stats: string[]): NodeBonus[] {
  return bonus(sign, type, ...stats).map((each) => ({ ...each, scaled: true }));
}

/** For bonuses that count only against an alignment, a descriptor such as "fear", "spells", "melee" or "ranged". */
export function against(word: string, ...bonuses: NodeBonus[][]): NodeBonus[] {
  return bonuses.flat().map((each) => ({ ...each, against: word }));
}

type Triggers = Partial<Record<Trigger['on'], Steps>>;

function triggers(on: Triggers): Trigger[] {
  return Object.entries(on).map(([when, steps]) => ({
    on: when as Trigger['on'],
    action: steps.flat(),
  }));
}

interface Lasting {
  name?: string;
  marks?: Values;
  /** What it lends, and that in words. */
  lends?: [Lent, says: string];
  kinds?: string[];
  amountAtMost?: number;
  conditions?: string[];
  bonuses?: NodeBonus[][];
  amount?: string;
  wards?: string;
  absorbs?: string;
  temporary?: string;
  /** A length of its own, in place of the spell's. "ever" lasts until it is ended. */
  for?: string;
  /** Half of that length. */
  halved?: boolean;
  /** So many times that length, as in 3d6 × 10 minutes. */
  times?: number;
  isPerHitDie?: boolean;
  ignoresImmunity?: boolean;
  suspends?: Suspension;
  whileInside?: boolean;
  /** Its rounds are the bearer's own turns, so that what recurs comes just so often. */
  ownTurns?: boolean;
  on?: Triggers;
}

/** For the spell's duration, unless it says otherwise. With nothing in it, it is a timer. */
export function lasts({
  bonuses = [],
  amount,
  absorbs,
  temporary,
  for: own,
  ownTurns = false,
  halved,
  times = halved ? 0.5 : undefined,
  on = {},
  lends,
  ...rest
}: Lasting = {}): ActionNode {
  const [ownAmount, limit, points] = [amount, absorbs, temporary].map((text) =>
    text ? number(text) : null,
  );
  return effect.of({
    ...rest,
    ...(lends && { marks: { ...rest.marks, ...lends[0] } as Values, says: lends[1] }),
    bonuses: bonuses.flat(),
    amount: ownAmount ?? null,
    absorbs: limit ?? null,
    temporary: points ?? null,
    isAside: own !== undefined,
    lasts: own && own !== 'ever' ? span(own) : null,
    ...(times && { lengthTimes: times }),
    countsOwnTurns: ownTurns,
    branches: triggers(on),
  });
}

export const OF_FORCE = { isForce: true } satisfies Lent;

export const ONE_MORE_ATTACK = { [MARKS.extraAttack]: true };

interface Reuse {
  /** How often, if there is a limit. */
  times?: string;
  isMelee?: boolean;
  for?: string;
}

/** The caster can do these steps again while the spell lasts, to targets of that moment. */
export function again({ times, isMelee = false, ...rest }: Reuse, ...steps: Steps): ActionNode {
  return caster(
    lasts({
      ...rest,
      ...(times && { amount: times }),
      ...(isMelee && { marks: { isMelee } }),
      on: { used: steps },
    }),
  );
}

/** A condition that has a length of its own, and goes by its own name. */
export function leaves(
  condition: string,
  length: string,
  more: Pick<Lasting, 'halved' | 'times'> = {},
): ActionNode {
  return lasts({ name: capitalised(condition), conditions: [condition], for: length, ...more });
}

/** Off the field, for the spell's duration unless it says otherwise. */
export function sendsAway(length?: string, more: Lasting = {}): ActionNode {
  return lasts({ conditions: ['away'], ...(length && { for: length }), ...more });
}

/** Its bonuses are used up by the first roll that one of them counts for. */
export function forOneRoll(lasting: Lasting): ActionNode {
  return { ...lasts(lasting), isForOneRoll: true };
}

export const kills = (): ActionNode => lasts({ conditions: [DEAD], for: 'ever' });

export function negativeLevels(amount: string, length: string): ActionNode {
  const levels = lasts({
    name: `${AMOUNT_SIGN} negative levels`,
    conditions: [ENERGY_DRAINED],
    amount,
    for: length,
  });
  return when({ is: ['living'] }, [levels]);
}

export function saps(
  amount: string,
  score: ScoreId,
  kind: 'damage' | 'drain' = 'damage',
): ActionNode {
  const counter = SCORE_COUNTERS[kind === 'drain' ? 'drained' : 'damaged'](score);
  return when({ is: ['living'] }, [
    tallyNode.of({ counter, amount: number(amount), noun: `${SCORES[score]} ${kind}` }),
  ]);
}

export function restores(amount: string, score: ScoreId): ActionNode {
  return tallyNode.of({
    counter: SCORE_COUNTERS.damaged(score),
    amount: number(amount),
    noun: `${SCORES[score]} damage`,
    restores: true,
  });
}

export function rids(conditions: string[], ...scores: ('damage' | 'drain')[]): ActionNode {
  const counters = scores.flatMap((kind) =>
    SCORE_IDS.map(SCORE_COUNTERS[kind === 'drain' ? 'drained' : 'damaged']),
  );
  return cleanse.of({
    conditions,
    counters,
    noun: scores.length > 0 ? `ability ${listed(scores)}` : '',
  });
}

export const ridsOfKinds = (...kinds: string[]): ActionNode => cleanse.of({ kinds });

/** On a creature that is under its opposite, the spell ends that and does no more. */
export function unlessOpposed(opposite: string, ...steps: Steps): ActionNode {
  return only({ bears: [opposite] }, [ridsOfKinds(opposite)], steps);
}

interface Outcomes {
  /** Halved by a save. */
  half?: Steps;
  fail?: Steps;
  pass?: Steps;
}

function saving(
  save: Save,
  says: OnSave,
  { half = [], fail = [], pass = [] }: Outcomes,
): ActionNode {
  // Damage has its own concentration check. A spell without any disturbs a caster by its DC.
  const disturbance =
    damage.in([...half, ...fail].flat()).length === 0 && fail.length > 0
      ? [disturb.of({ sparesAllies: true })]
      : [];
  const branches = [
    { on: { [FAIL]: 'full', [PASS]: 'half' } as const, action: half.flat() },
    after(FAIL, [...fail.flat(), ...disturbance]),
    after(PASS, pass.flat()),
  ];
  return checking(
    savingThrow,
    { save, says, among: null, against: [] },
    ...branches.filter(({ action }) => action.length > 0),
  );
}

export const negates = (save: Save, ...fail: Steps): ActionNode =>
  saving(save, 'negates', { fail });
export const halves = (save: Save, half: Steps, ...fail: Steps): ActionNode =>
  saving(save, 'half', { half, fail });
export const partial = (save: Save, outcomes: Outcomes): ActionNode =>
  saving(save, 'partial', outcomes);

/** A save with a DC of its own. */
export function atDc(dc: number, save: ActionNode): ActionNode {
  return { ...save, terms: { ...savingThrow.terms.parse(save.terms), dc } };
}

/** A save that is easier or harder for some. */
export function provided(proviso: Proviso, save: ActionNode): ActionNode {
  return { ...save, terms: { ...savingThrow.terms.parse(save.terms), proviso } };
}

/** A save with a modifier for all who make it. */
export function adjusted(value: number, label: string, save: ActionNode): ActionNode {
  const { adjustments = [], ...terms } = savingThrow.terms.parse(save.terms);
  return value === 0
    ? save
    : { ...save, terms: { ...terms, adjustments: [...adjustments, { label, value }] } };
}

/** In a trigger. */
export const ends = (): ActionNode => end.of({});
export const saveEnds = (save: Save): ActionNode => saving(save, 'negates', { pass: [ends()] });

/** A melee touch attack if the spell's range is touch, and otherwise a ranged one. */
export function touch(...onHit: Steps): ActionNode {
  return checking(touching, {}, after(PASS, onHit.flat()));
}

type Bonused = [bonus: number, plus: SpellBonus['plus']];

/** An attack against the whole AC, by something that the spell has made. */
export function strikes(
  [bonus, plus]: Bonused,
  onHit: Steps,
  { threat = 20, isUnseen = false } = {},
): ActionNode {
  return checking(striking, { bonus, plus, threat, isUnseen }, after(PASS, onHit.flat()));
}

export function tries(maneuver: Maneuver, [bonus, plus]: Bonused, ...onSuccess: Steps): ActionNode {
  const branches = onSuccess.length > 0 ? [after(PASS, onSuccess.flat())] : [];
  return checking(spellManeuver, { maneuver, bonus, plus }, ...branches);
}

/** The effects among these steps count for one weapon of the target's alone. */
export function onWeapon(sort: WeaponSort, ...steps: Steps): ActionNode {
  return upTo('1', checking(arming, { sort }, after(PASS, steps.flat())));
}

export const lifts = (...kinds: string[]): ActionNode =>
  checking(lifting, { kinds, isByLevel: false });

function sharedOut(
  noun: string,
  count: string,
  rolled: 'each' | 'summed',
  steps: Steps,
): ActionNode {
  return share.of({
    noun,
    count: number(count),
    branches: [{ action: damage.changedIn(steps.flat(), () => ({ rolled })) }],
  });
}

export const rays = (count: string, ...onHit: Steps): ActionNode =>
  sharedOut('ray', count, 'each', [touch(...onHit)]);
export const missiles = (count: string, ...steps: Steps): ActionNode =>
  sharedOut('missile', count, 'summed', steps);

export function only(test: Test | string, steps: Steps, otherwise: Steps = []): ActionNode {
  return when(
    typeof test === 'string' ? { is: test.split(' or ') } : test,
    steps.flat(),
    otherwise.flat(),
  );
}

export const allies = (...steps: Steps): ActionNode =>
  targets.of({ who: 'allies', branches: [{ action: steps.flat() }] });
export const foes = (...steps: Steps): ActionNode =>
  targets.of({ who: 'foes', branches: [{ action: steps.flat() }] });
export const caster = (...steps: Steps): ActionNode => onSelf(steps.flat());

export function upTo(creatures: string, ...steps: Steps): ActionNode {
  return limit.of({ most: number(creatures), branches: [{ action: steps.flat() }] });
}

export function hitDice(most: string, ...steps: Steps): ActionNode {
  return limit.of({ most: number(most), of: 'Hit Dice', branches: [{ action: steps.flat() }] });
}

function labelledBranches(options: Record<string, Steps>): { label: string; action: Action }[] {
  return Object.entries(options).map(([label, steps]) => ({ label, action: steps.flat() }));
}

export function choose(options: Record<string, Steps>, byLot = false): ActionNode {
  return choice.of({ byLot, branches: labelledBranches(options) });
}

/** The GM answers for each target. The usual answer goes first. */
export function ruling(question: string, answers: Record<string, Steps>): ActionNode {
  return rulingNode.of({ question, branches: labelledBranches(answers) });
}

/** Stays on the field for the spell's duration. `always` is as it appears, on entering, and as each turn starts inside. */
export function field({ always, ...on }: Triggers & { always?: Steps } = {}): ActionNode {
  return area.of({
    branches: triggers({
      ...(always && { appeared: always, entered: always, turnStarted: always }),
      ...on,
    }),
  });
}

/** `lists` has the spell's own list first, and then the weaker ones. */
export function summons(
  lists: [count: string, names: string[]][],
  caveat: { names: string[]; text: string } | null = null,
): ActionNode {
  return summon.of({
    lists: lists.map(([count, names]) => ({ count: number(count), names })),
    caveat,
  });
}

export const stabilises = (undoes = false): ActionNode => checking(stabilising, { undoes });

/** `counterBonus` is what it adds when it counters. */
export function dispels(counterBonus = 0): ActionNode {
  return onSelf([checking(dispelling, { counterBonus }, after(PASS, [dispel.of({})]))]);
}

/** What is left to the GM. An amount takes the place of # in the text. */
export function gm(text: string, amount?: string): ActionNode {
  return manual.of({
    text: `${LEFT_TO_YOU}${text}.`,
    isUrgent: true,
    amount: amount ? number(amount) : null,
  });
}
