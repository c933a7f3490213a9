import { routinesOf, swingsOf } from '../../../features/attacks/routines';
import { type Cover, coverBetween, mayScreen } from '../../../features/map/cover';
import { feetToStrike } from '../../../features/map/flanking';
import { type Body, SQUARE_FEET } from '../../../features/map/grid';
import { bodyOf, wallsOf } from '../../../features/map/survey';
import { readOnce } from '../../../features/sheets/fight-fields';
import type { Attack, Swing } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { hasCombatFeat } from './combat-feats';
import { isWhip, type Reach, reachOf } from './reach';
import { isHelpless } from './stance';
import { isNatural } from './weapons';

// Whom a creature threatens on the map, and what stands between them.

export function isWithin({ beyond, upTo }: Reach, feet: number): boolean {
  return feet > beyond && feet <= upTo;
}

export interface Screen {
  cover: Cover;
  /** Those who give it, where no wall does. */
  bodyIds: string[];
}

/** `reach` is that of a melee attack, and null for a ranged one. */
export function screenBetween(
  world: World,
  [id, from]: readonly [string, Body],
  [targetId, to]: readonly [string, Body],
  reach: Reach | null,
): Screen {
  const [walls, isMelee] = [wallsOf(world), reach !== null];
  const isAdjacent = isMelee && feetToStrike(from, to) <= SQUARE_FEET;
  const isCramped = isAdjacent && (reach?.upTo ?? 0) <= SQUARE_FEET;
  const cover = coverBetween(from, to, walls, { isMelee, isCramped });
  if (cover !== 'none' || isAdjacent) return { cover, bodyIds: [] };
  // Cover from someone hidden would give them away to whoever of the party rolls.
  const isKnown = (other: string): boolean =>
    world.sheet(id).side !== 'party' || !world.isHidden(other);
  const others = world.living().flatMap((other) => {
    const body = other !== id && other !== targetId && bodyOf(world, other);
    return body && mayScreen(body, from, to) && world.health(other).state === 'up' && isKnown(other)
      ? { id: other, body }
      : [];
  });
  const isScreenedBy = (...some: typeof others): boolean =>
    coverBetween(from, to, walls, { isMelee, bodies: some.map(({ body }) => body) }) !== 'none';
  if (others.length === 0 || !isScreenedBy(...others)) return { cover, bodyIds: [] };
  const alone = others.filter((other) => isScreenedBy(other));
  return { cover: 'some', bodyIds: (alone.length > 0 ? alone : others).map((other) => other.id) };
}

/** Each melee attack that is rolled for, alone and at its full bonus, the best first. */
function singleSwings(world: World, id: string): Swing[] {
  return routinesOf(world, id)
    .filter(({ kind }) => kind === 'melee')
    .map((routine) => swingsOf(routine, id, {}))
    .flatMap((swings) => (swings.length === 1 ? swings : []))
    .filter(({ bonus }) => bonus !== null)
    .sort((first, second) => (second.bonus ?? 0) - (first.bonus ?? 0));
}

const isMonk = readOnce(({ melee }) => /flurry/i.test(String(melee)));

const BARE_HANDS = /unarmed|flurry/i;

/** A blow with bare hands, by someone who is not trained to it. */
export function isUnarmed(world: World, id: string, { name }: Attack): boolean {
  return (
    BARE_HANDS.test(name) &&
    !isMonk(world, id) &&
    !hasCombatFeat(world, id, 'improved unarmed strike')
  );
}

function isArmedWith(world: World, id: string, attack: Attack): boolean {
  if (BARE_HANDS.test(attack.name)) return !isUnarmed(world, id, attack);
  return isNatural(attack) || (!isWhip(attack) && !world.hasCondition(id, 'disarmed'));
}

function armsOf(world: World, id: string): { swing: Swing; reach: Reach }[] {
  const isBusy =
    world.incapacity(id) ||
    world.duelOf(id) ||
    isHelpless(world, id) ||
    world.hasCondition(id, 'pinned') ||
    (world.ruleset.pendingSpell(world, id)?.turnsLeft ?? 0) > 0;
  return (isBusy ? [] : singleSwings(world, id))
    .filter(({ attack }) => isArmedWith(world, id, attack))
    .map((swing) => ({ swing, reach: reachOf(world, id, swing.attack) }))
    .filter(({ reach }) => reach.upTo > 0);
}

/** The best attack with which someone threatens another, who can be supposed to stand elsewhere. */
export function threatTo(
  world: World,
  id: string,
  targetId: string,
  to = bodyOf(world, targetId),
): { swing: Swing; cover: Cover } | null {
  const from = bodyOf(world, id);
  if (!from || !to) return null;
  const feet = feetToStrike(from, to);
  const arm = world
    .remembered(`arms of ${id}`, () => armsOf(world, id))
    .find(({ reach }) => isWithin(reach, feet));
  if (!arm) return null;
  const { cover } = screenBetween(world, [id, from], [targetId, to], arm.reach);
  return cover === 'total' ? null : { swing: arm.swing, cover };
}
