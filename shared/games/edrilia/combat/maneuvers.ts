import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { after, checking } from '../../../actions/nodes/check';
import { leftToGm } from '../../../actions/nodes/manual';
import { singular } from '../../../features/attacks/routines';
import { readAttackLine } from '../../../features/records/attack-line';
import { MANEUVERS } from '../../../features/records/maneuver-line';
import { attacksOf } from '../../../features/sheets/fight-fields';
import { FAIL, PASS, passed, type Roll, type Rolled } from '../../../kernel/dice/roll';
import { type Action, originOf, type Performance } from '../../../kernel/model/action';
import type { Attack } from '../../../kernel/model/attack';
import { type Consequence, forPlayers, impose, logLine } from '../../../kernel/model/consequence';
import { plainEffect } from '../../../kernel/model/effect';
import type { Verdict } from '../../../kernel/model/progress';
import { fails, succeeds } from '../../../kernel/odds/chances';
import { passOr } from '../../../kernel/odds/rolls';
import type { Visit } from '../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../kernel/rules/questions';
import { rollerOf } from '../../../kernel/rules/roller';
import type { World } from '../../../kernel/rules/world';
import { capitalised, comparable } from '../../../kernel/text';
import { maneuverRoll } from '../sheet/checks';
import { SIZE_WORDS, sizeOf } from '../sheet/nature';
import { isHelpless } from '../sheet/stance';
import { gripOn, release, seize } from './grapple';
import { cmbOf, cmdOf, hasGrab, knowsManeuvers } from '../sheet/maneuver-numbers';
import { maneuverPosition } from './maneuver-position';
import { diceIn, special } from './specials';
import { attackWithDice, damageNodeOf, dealsHitPoints } from './weapon-damage';
import { isLight } from '../sheet/weapons';
import { unseenBy, cannotSee, seenAnyway } from '../sheet/sight';
import { slipperinessOf } from '../sheet/slippery';
import { applying } from '../sheet/applying';

export const maneuverTerms = z.strictObject({
  maneuver: z.enum(MANEUVERS),
  /** What a grapple check is for, once there is a grapple. */
  aim: z.enum(['damage', 'pin', 'move', 'escape', 'reverse']).nullable(),
  /** It comes with a hit, so failing it costs nothing. */
  isFree: z.boolean(),
  bonus: z.int(),
  /** What the GM says of flanking. Without it, the map decides. */
  isFlanking: z.boolean().optional(),
  /** The attack whose grab it is. */
  grip: z.string().optional(),
  /** The damage of the attack of opportunity that it provoked. */
  wound: z.int().optional(),
});
export type ManeuverTerms = z.infer<typeof maneuverTerms>;

const KEEPING = ['damage', 'pin', 'move'];
const BACKFIRES_AT = -10;

interface Parties {
  world: World;
  id: string;
  targetId: string;
}

function partiesIn({ world, origin, targets }: Visit): Parties {
  return { world, id: origin.sourceId ?? '', targetId: targets[0]?.id ?? '' };
}

/** How many sizes larger than itself a creature can do this to. */
function reachInSize({ world, id }: Parties, { maneuver, isFree }: ManeuverTerms): number {
  if (maneuver !== 'grapple') return maneuver === 'disarm' || maneuver === 'sunder' ? Infinity : 1;
  const printed = comparable(special(world, id, 'grab')?.parameters[0] ?? '');
  if (!isFree || printed === 'any size') return Infinity;
  const largest = SIZE_WORDS.indexOf(printed);
  return largest < 0 ? 0 : largest - sizeOf(world, id);
}

/** The roll, or why there is none: true if it cannot fail. */
function rollFor(parties: Parties, terms: ManeuverTerms): Roll | string | true {
  const { world, id, targetId } = parties;
  const name = world.name(targetId);
  const cmd = cmdOf(world, targetId, terms.maneuver, unseenBy(world, id, targetId));
  if (!cmd) return `No ${terms.maneuver} works on ${name}`;
  if (sizeOf(world, targetId) - sizeOf(world, id) > reachInSize(parties, terms))
    return `${name} is too large for ${world.name(id)}’s ${terms.isFree && terms.maneuver === 'grapple' ? 'grab' : terms.maneuver}`;
  if (isHelpless(world, targetId)) return true;
  const position = terms.aim === null ? maneuverPosition(world, id, targetId, terms) : null;
  const situation = applying([
    [terms.wound, 'damage taken', -(terms.wound ?? 0)],
    [KEEPING.includes(terms.aim ?? ''), 'keeping hold', 5],
    [world.hasCondition(targetId, 'stunned'), 'stunned target', 4],
    [true, 'other', terms.bonus],
  ]);
  const note = [
    position?.note,
    !knowsManeuvers(world, id, 'cmb') && `${world.name(id)}’s sheet has no CMB or base attack`,
    !knowsManeuvers(world, targetId, 'cmd') && `${name}’s sheet has no CMD or base attack`,
    terms.aim === null &&
      !terms.isFree &&
      cannotSee(world, id, targetId) &&
      'Left to you: a 50% miss chance',
  ]
    .filter(Boolean)
    .join('. ');
  const roller = rollerOf(
    world,
    id,
    ...cmbOf(world, id, terms.maneuver, [
      ...(position?.modifiers ?? []),
      ...seenAnyway(world, id, targetId),
      ...situation,
      ...(terms.aim === 'escape' ? slipperinessOf(world, id) : []),
    ]).modifiers,
  );
  return { ...maneuverRoll(roller, cmd.total), ...(note && { note }) };
}

function afflict(world: World, id: string, condition: string): Consequence[] {
  const plan = {
    ...plainEffect(capitalised(condition), { kind: 'manual' }),
    conditions: [condition],
  };
  return world.hasCondition(id, condition) ? [] : [impose(plan, [id])];
}

/** What it does, in words that follow the name of whoever did it. `margin` is by how much it beat the CMD. */
function success(
  { world, id, targetId }: Parties,
  { maneuver, aim, grip }: ManeuverTerms,
  margin: number,
): [string, ...Consequence[]] {
  const name = world.name(targetId);
  switch (aim ?? maneuver) {
    case 'bull rush':
      return [`pushes ${name} back ${5 + 5 * Math.floor(margin / 5)} ft`];
    case 'disarm':
      return [
        `disarms ${name}${margin >= 10 ? ' of what is in both hands' : ''}`,
        ...afflict(world, targetId, 'disarmed'),
      ];
    case 'overrun':
      return margin >= 5
        ? [`runs ${name} down`, ...afflict(world, targetId, 'prone')]
        : [`gets past ${name}`];
    case 'sunder':
      return [
        `strikes what ${name} carries`,
        logLine('Left to you: the weapon’s damage to the item, less its hardness.', 'danger'),
      ];
    case 'trip':
      return [`trips ${name}`, ...afflict(world, targetId, 'prone')];
    case 'grapple':
    case 'reverse':
      return [`gets hold of ${name}`, ...seize(world, id, targetId, { grip })];
    case 'pin':
      return [
        `pins ${name}`,
        ...seize(world, id, targetId, { isPin: true, grip: gripOn(world, id, targetId) }),
      ];
    case 'escape':
      return [`breaks free of ${name}`, ...release(world, id, targetId)];
    case 'move':
      return [`keeps hold of ${name}, and can drag them at half speed`];
    case 'damage':
      return [`keeps hold of ${name}`];
  }
}

function failure(
  { world, id, targetId }: Parties,
  { maneuver, aim, isFree }: ManeuverTerms,
  margin: number,
): [string, ...Consequence[]] {
  const name = world.name(targetId);
  if (KEEPING.includes(aim ?? ''))
    return [`loses hold of ${name}`, ...release(world, id, targetId)];
  if (aim) return [`stays in ${name}’s grip`];
  const backfire =
    margin <= BACKFIRES_AT && !isFree && { trip: 'prone', disarm: 'disarmed' }[maneuver as string];
  return [`fails to ${maneuver} ${name}`, ...(backfire ? afflict(world, id, backfire) : [])];
}

function settled(parties: Parties, terms: ManeuverTerms, rolled?: Rolled): Verdict {
  const { world, id, targetId } = parties;
  const isSuccess = !rolled || passed(rolled);
  const cmd = rolled?.scale?.outcomes.at(-1)?.from ?? 0;
  const margin = rolled && !(rolled.byHand && rolled.total === 0) ? rolled.total - cmd : 0;
  const [does, ...rest] = isSuccess
    ? success(parties, terms, Math.max(0, margin))
    : failure(parties, terms, margin);
  const line = logLine(`${world.name(id)} ${does}.`, 'plain', rolled ? [rolled] : []);
  return {
    outcome: isSuccess ? PASS : FAIL,
    consequences: [forPlayers(line, [id, targetId]), ...rest],
  };
}

export const [SUCCEEDS, FAILS] = [succeeds('succeeds', 'Succeeds'), fails('fails', 'Fails')];

export const maneuvering = defineActionCheck('edrilia.maneuver', maneuverTerms, {
  ask(terms, visit) {
    const parties = partiesIn(visit);
    if (!parties.targetId) return {};
    const roll = rollFor(parties, terms);
    if (roll === true) return settled(parties, terms);
    if (typeof roll === 'string') return { consequences: [logLine(`${roll}.`)] };
    const title = `${visit.origin.name}: ${visit.world.name(parties.id)} on ${visit.world.name(parties.targetId)}`;
    return {
      question: rollQuestion({ title, rule: 'manoeuvres', cancelLabel: 'Do not try' }, roll),
    };
  },
  answer: (terms, visit, { rolls }) => settled(partiesIn(visit), terms, rolls[0]),
  odds(terms, visit) {
    const roll = rollFor(partiesIn(visit), terms);
    if (roll === true) return SUCCEEDS;
    return typeof roll === 'string' ? FAILS : passOr(roll, SUCCEEDS, FAILS);
  },
});

/** What a successful grapple check deals: constriction, and the holding attack's damage if that is the aim. */
function crushing(
  { world, id, targetId }: Parties,
  { maneuver, aim, grip: named = gripOn(world, id, targetId) }: ManeuverTerms,
): Action {
  if (maneuver !== 'grapple' || aim === 'escape') return [];
  const melee = attacksOf(world, id).filter(
    (attack) => attack.kind === 'melee' && dealsHitPoints(attack),
  );
  const grip =
    melee.find((attack) => singular(attack) === named) ??
    melee.find(hasGrab) ??
    melee.find(isLight);
  const dice = diceIn(special(world, id, 'constrict'));
  const like = grip ?? readAttackLine('slam +0', 'melee').attacks[0];
  const coils = dice && like && attackWithDice({ ...like, name: 'slam' }, 'constrict', dice);
  const dealt = (label: string, attack: Attack): Action =>
    damageNodeOf(world, {
      attackerId: id,
      targetId,
      label,
      attack,
      bonus: null,
      circumstances: {},
      follows: null,
    });
  const squeeze = grip
    ? dealt('the grapple', grip)
    : [leftToGm('the damage of an unarmed strike or a light weapon')];
  const undiced = coils ? coils.extras.filter((extra) => !/^\d+d\d/.test(extra)) : [];
  return [
    ...(aim === 'damage' ? squeeze : []),
    ...(coils ? dealt('constriction', coils) : []),
    ...undiced.map((extra) => leftToGm(`${extra}, on ${world.name(targetId)}`)),
  ];
}

export function maneuverPerformance(
  world: World,
  id: string,
  targetId: string,
  given: Pick<ManeuverTerms, 'maneuver'> & Partial<ManeuverTerms>,
): Performance {
  const terms = { aim: null, isFree: false, bonus: 0, ...given };
  const name =
    terms.aim === 'escape'
      ? 'Breaking free'
      : terms.isFree && terms.maneuver === 'grapple'
        ? 'Grab'
        : capitalised(terms.maneuver);
  return {
    action: [checking(maneuvering, terms, after(PASS, crushing({ world, id, targetId }, terms)))],
    origin: originOf(name, { sourceId: id }),
    targets: [{ id: targetId }],
  };
}
