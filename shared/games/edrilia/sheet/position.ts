import { areOpposite, feetToStrike } from '../../../features/map/flanking';
import { type Body, feetBetween, squaresOf } from '../../../features/map/grid';
import { bodyOf, namesOrNobody } from '../../../features/map/survey';
import type { Modifier } from '../../../kernel/dice/roll';
import { type Values, valuesSchema } from '../../../kernel/forms/field';
import { form, labelled, one, optionalWhole, type ValuesOf } from '../../../kernel/forms/form';
import type { Attack } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { counted } from '../../../kernel/text';
import { profileOf, sizeOf } from './nature';
import { hasCombatFeat } from './combat-feats';
import { rangeOf, type Reach, reachOf } from './reach';
import { coverAcross, coverLent, sealBetween } from './screens';
import { isHelpless } from './stance';
import { isWithin, screenBetween, threatTo } from './threat';

// What the tokens' places do to one attack, with a weapon or a spell, unless the GM says otherwise.

const MAP = 'From the map';
const YES_OR_NO = labelled({ map: MAP, yes: 'Yes', no: 'No' });
const RULING = { isRuling: true };

export const OVERRULING = {
  flankingIs: one('Flanking', YES_OR_NO, RULING),
  intoMeleeIs: one('Into melee', YES_OR_NO, RULING),
  coverIs: one(
    'Cover',
    labelled({ map: MAP, no: 'None', partial: 'Partial', yes: 'Cover' }),
    RULING,
  ),
  incrementIs: optionalWhole('Range increment', [1, 10], {
    hint: 'Blank: from the map',
    ...RULING,
  }),
};
const overrulingForm = form(OVERRULING);
export type Overruling = ValuesOf<typeof overrulingForm>;
const LEFT_TO_THE_MAP = overrulingForm.read({});

/** For a spell, which carries it among its results. */
export function overrulingIn({ overruled }: Values): Overruling {
  return overruled ? overrulingForm.read(valuesSchema.parse(overruled)) : LEFT_TO_THE_MAP;
}

export const COVER_BONUS = { map: 0, no: 0, partial: 2, yes: 4 };
const CLEAR_OF_A_MELEE = 10;

/** A spell has no `weapon`. Its range is checked as it is cast. */
export interface Aim {
  attackerId: string;
  targetId: string;
  kind: Attack['kind'];
  weapon?: Attack;
}

export interface Position {
  isFlanking: boolean;
  /** To the attack roll. */
  modifiers: Modifier[];
  /** To the target's AC. */
  cover: number;
  /** What the map has found, or could not, for the GM. Empty if nothing. */
  note: string;
}

/** What the map makes of one circumstance. */
interface Finding {
  value: number;
  text: string;
}

type Bodies = readonly [from: Body, to: Body];

function bodiesOf(world: World, { attackerId, targetId }: Aim): Bodies | null {
  const [from, to] = [bodyOf(world, attackerId), bodyOf(world, targetId)];
  return from && to && attackerId !== targetId ? [from, to] : null;
}

function reachIn(world: World, { attackerId, kind, weapon }: Aim): Reach | null {
  return kind === 'melee' ? reachOf(world, attackerId, weapon ?? { name: 'touch' }) : null;
}

function friendsOf(world: World, { attackerId, targetId }: Aim): { id: string; body: Body }[] {
  const { side } = world.sheet(attackerId);
  return world.living().flatMap((id) => {
    const isFriend = id !== attackerId && id !== targetId && world.sheet(id).side === side;
    const body = isFriend && bodyOf(world, id);
    return body ? { id, body } : [];
  });
}

export function canBeFlanked(world: World, id: string): boolean {
  const { immunities, qualities } = profileOf(world, id);
  return (
    !immunities.has('flanking') &&
    !qualities.includes('all-around vision') &&
    !qualities.includes('improved uncanny dodge')
  );
}

function flankingOnMap(world: World, aim: Aim, [from, to]: Bodies): Finding | null {
  const reach = reachIn(world, aim);
  if (!reach || reach.upTo === 0 || !isWithin(reach, feetToStrike(from, to))) return null;
  const partner = friendsOf(world, aim).find(
    ({ id, body }) => areOpposite(from, body, to) && threatTo(world, id, aim.targetId),
  );
  if (!partner) return null;
  return canBeFlanked(world, aim.targetId)
    ? { value: 2, text: `flanking with ${world.name(partner.id)}` }
    : { value: 0, text: `${world.name(aim.targetId)} cannot be flanked` };
}

function meleeOnMap(world: World, aim: Aim, [, to]: Bodies): Finding | null {
  const { attackerId, targetId } = aim;
  if (world.sheet(attackerId).side === world.sheet(targetId).side) return null;
  const friends = friendsOf(world, aim).filter(({ id }) => !isHelpless(world, id));
  const isClear = squaresOf(to).some((square) =>
    friends.every(({ body }) => feetBetween(body, { ...square, size: 1 }) >= CLEAR_OF_A_MELEE),
  );
  if (isClear || isHelpless(world, targetId)) return null;
  const engaged = friends
    .map(({ id }) => id)
    .filter((id) => threatTo(world, id, targetId) ?? threatTo(world, targetId, id));
  if (engaged.length === 0) return null;
  const text = `in melee with ${namesOrNobody(world, engaged)}`;
  if (hasCombatFeat(world, attackerId, 'precise shot'))
    return { value: 0, text: `${text}, which Precise Shot ignores` };
  const larger = sizeOf(world, targetId) - Math.max(...engaged.map((id) => sizeOf(world, id)));
  if (larger < 2) return { value: -4, text };
  return { value: larger === 2 ? -2 : 0, text: `${text}, but ${larger} sizes larger` };
}

function coverOnMap(world: World, aim: Aim, [from, to]: Bodies): Finding | null {
  const { attackerId, targetId, kind } = aim;
  const reach = reachIn(world, aim);
  // A blow that is allowed out of reach is not struck from where the token stands.
  if (reach && feetToStrike(from, to) > reach.upTo) return null;
  const { cover, bodyIds } = screenBetween(world, [attackerId, from], [targetId, to], reach);
  const fence = coverAcross(world, from, to);
  if (cover === 'none' && !fence) return null;
  const text =
    bodyIds.length > 0
      ? `soft cover from ${namesOrNobody(world, bodyIds)}`
      : `cover from ${fence ?? 'a wall'}`;
  return kind === 'ranged' && hasCombatFeat(world, attackerId, 'improved precise shot')
    ? { value: 0, text: `${text}, which Improved Precise Shot ignores` }
    : { value: COVER_BONUS.yes, text: `${text}, +${COVER_BONUS.yes} AC` };
}

function rangePenalty(world: World, id: string, increments: number): number {
  return (1 - increments) * (hasCombatFeat(world, id, 'far shot') ? 1 : 2);
}

function rangeOnMap(world: World, { attackerId, weapon }: Aim, bodies: Bodies): Finding | null {
  if (!weapon) return null;
  const [feet, range] = [feetBetween(...bodies), rangeOf(world, attackerId, weapon)];
  if (!range) return { value: 0, text: `${feet} ft, and its range increment is left to you` };
  const increments = Math.ceil(feet / range.increment);
  const text = `${feet} ft is ${counted(increments, 'increment')} of ${range.increment}`;
  return increments > 1 ? { value: rangePenalty(world, attackerId, increments), text } : null;
}

function workOut(world: World, aim: Aim, told: Overruling): Position {
  const bodies = bodiesOf(world, aim);
  const texts: string[] = [];
  /** `said` is null where the GM leaves it to the map. */
  const settle = (label: string, said: number | null, onMap: typeof coverOnMap): Modifier => {
    const found = said === null && bodies ? onMap(world, aim, bodies) : null;
    if (found) texts.push(found.text);
    return found ? { label: `${label} (map)`, value: found.value } : { label, value: said ?? 0 };
  };
  const flank = canBeFlanked(world, aim.targetId) ? 2 : 0;
  const increments = told.incrementIs && rangePenalty(world, aim.attackerId, told.incrementIs);
  const modifiers =
    aim.kind === 'melee'
      ? [settle('flanking', { map: null, yes: flank, no: 0 }[told.flankingIs], flankingOnMap)]
      : [
          settle('range', increments, rangeOnMap),
          settle('into melee', { map: null, yes: -4, no: 0 }[told.intoMeleeIs], meleeOnMap),
        ];
  const lent = told.coverIs === 'map' && coverLent(world, aim.attackerId, aim.targetId);
  const said = told.coverIs === 'map' ? null : COVER_BONUS[told.coverIs];
  const cover = settle('cover', lent ? COVER_BONUS.yes : said, coverOnMap).value;
  const notes = [
    texts.length > 0 && `${MAP}: ${texts.join('; ')}`,
    lent && `${lent} gives cover, +${COVER_BONUS.yes} AC`,
  ];
  return {
    isFlanking: modifiers.some(({ value }) => value > 0),
    modifiers: modifiers.filter(({ value }) => value !== 0),
    cover,
    note: notes.filter(Boolean).join('. '),
  };
}

export function positionOf(world: World, aim: Aim, told: Overruling): Position {
  const { attackerId, targetId, kind, weapon } = aim;
  if (!bodyOf(world, attackerId)) return workOut(world, aim, told);
  const said = [told.flankingIs, told.intoMeleeIs, told.coverIs, told.incrementIs];
  return world.remembered(
    ['position', attackerId, targetId, kind, weapon?.name, ...said].join(),
    () => workOut(world, aim, told),
  );
}

/** Why the map, or a seal of force, does not allow an attack. Null if they do. */
export function outOfReach(world: World, aim: Aim): string | null {
  const { attackerId, targetId, weapon } = aim;
  const seal = sealBetween(world, attackerId, targetId);
  if (seal) return `${seal} is between ${world.name(attackerId)} and ${world.name(targetId)}`;
  const bodies = bodiesOf(world, aim);
  if (!bodies) return null;
  const [from, to] = bodies;
  const [name, reach] = [world.name(targetId), reachIn(world, aim)];
  const feet = reach ? feetToStrike(from, to) : feetBetween(from, to);
  const range = !reach && weapon && rangeOf(world, attackerId, weapon);
  const most = reach?.upTo ?? (range ? range.increment * range.most : Infinity);
  const what = `${world.name(attackerId)}’s ${weapon?.name ?? 'touch'}`;
  if (feet > most) return `${name} is ${feet} ft away, and the reach of ${what} is ${most}`;
  if (reach && feet <= reach.beyond) return `${name} is too close for ${what}`;
  const { cover } = screenBetween(world, [attackerId, from], [targetId, to], reach);
  return cover === 'total' ? `${name} has total cover from ${world.name(attackerId)}` : null;
}
