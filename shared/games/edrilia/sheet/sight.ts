// Who sees whom, and what that does to an attack.

import { bonusesOn } from '../../../actions/numbers/bonuses';
import { veilsBetween } from '../../../features/areas/veils';
import { SQUARE_FEET } from '../../../features/map/grid';
import { feetApart } from '../../../features/map/survey';
import type { Modifier } from '../../../kernel/dice/roll';
import type { Attack } from '../../../kernel/model/attack';
import type { Sheet } from '../../../kernel/model/combatant';
import { oncePer } from '../../../kernel/once';
import type { World } from '../../../kernel/rules/world';
import { GLOOM_MISS_CHANCES, gloomBetween } from './gloom';
import { lentTo } from './lent';
import { NUMBERS } from './numbers';
import { findsWithoutEyes, seesTheUnseen, seesTruly } from './senses';
import { sheetForm } from './sheet';
import { hasUncannyDodge } from './stance';

const UNSEEN_BONUS = 2;

/** Against someone who blinks, for whoever sees them in both worlds. */
const SEEN_BLINKING = 20;

const STAYS_INVISIBLE =
  /remains invisible (?:at all times|even when)|invisibility: attacking does not end it/i;

/** As an invisible stalker is, whatever it does. */
const staysInvisible = oncePer(({ statBlock, stats }: Sheet) => {
  const { abilities, defences } = sheetForm.read(stats);
  const isNamed = /invisibility/i.test(`${abilities} ${defences}`);
  return isNamed && STAYS_INVISIBLE.test(`${abilities}\n${statBlock}`);
});

function defiesPurge(sheet: Sheet): boolean {
  const text = `${sheetForm.read(sheet.stats).abilities} ${sheet.statBlock}`;
  return staysInvisible(sheet) && /(?:not subject to the|nor does) invisibility purge/i.test(text);
}

export function isInvisibleByNature(world: World, id: string): boolean {
  const sheet = world.find('sheet', id);
  return sheet !== undefined && staysInvisible(sheet);
}

export function isInvisible(world: World, id: string): boolean {
  return world.hasCondition(id, 'invisible') || isInvisibleByNature(world, id);
}

function isInvisibleTo(world: World, id: string, onlookerId: string): boolean {
  if (!isInvisible(world, id)) return false;
  const shows = (by: string): boolean => by !== 'purge' || !defiesPurge(world.sheet(id));
  if (lentTo(world, id, 'outlinedBy').some(shows)) return false;
  if (findsWithoutEyes(world, onlookerId, id)) return false;
  return !seesTheUnseen(world, onlookerId) || lentTo(world, id, 'isUndivinable').length > 0;
}

/** Whether one cannot see the other. */
export function cannotSee(world: World, id: string, otherId: string): boolean {
  return (
    (world.hasCondition(id, 'blinded') && !findsWithoutEyes(world, id, otherId)) ||
    isInvisibleTo(world, otherId, id) ||
    gloomBetween(world, id, otherId) >= GLOOM_MISS_CHANCES.dark
  );
}

/** Whether no blur and no mirror image fools one about the other. */
export function isUndeceived(world: World, id: string, otherId: string): boolean {
  return seesTruly(world, id) || findsWithoutEyes(world, id, otherId);
}

export const UNSEEN = 'unseen attacker';

/** Why a target has no Dexterity bonus against this attacker alone. */
export function unseenBy(world: World, attackerId: string, targetId: string): string | null {
  return isInvisibleTo(world, attackerId, targetId) && !hasUncannyDodge(world, targetId)
    ? UNSEEN
    : null;
}

/** What the attacker's own posture adds to an attack roll. */
export function footingOf(world: World, id: string, kind: Attack['kind']): Modifier[] {
  return [
    ...(kind === 'melee' && world.hasCondition(id, 'prone') ? [{ label: 'prone', value: -4 }] : []),
    ...(isInvisible(world, id) ? [{ label: 'invisible', value: UNSEEN_BONUS }] : []),
  ];
}

/** Takes back what being invisible gave, against a target who sees through it. */
export function seenAnyway(world: World, attackerId: string, targetId: string): Modifier[] {
  const isSeen =
    (isInvisible(world, attackerId) && !isInvisibleTo(world, attackerId, targetId)) ||
    (lentTo(world, attackerId, 'isBlinking').length > 0 && seesTheUnseen(world, targetId));
  return isSeen ? [{ label: 'seen anyway', value: -UNSEEN_BONUS }] : [];
}

/** With no map, a blow is taken to come from next to its target, and a shot from afar. */
function veiling(
  world: World,
  attackerId: string,
  targetId: string,
  kind: Attack['kind'],
): number[] {
  if (findsWithoutEyes(world, attackerId, targetId)) return [];
  return veilsBetween(world, attackerId, targetId).map(({ sight, insideIds }) => {
    const feet =
      feetApart(world, attackerId, targetId) ?? (kind === 'melee' ? SQUARE_FEET : Infinity);
    if (sight === 0 || feet > sight) return 50;
    return kind === 'ranged' || insideIds.includes(targetId) ? 20 : 0;
  });
}

/** In percent. `told` is what the GM says that there is. */
export function concealmentOf(
  world: World,
  attackerId: string,
  targetId: string,
  kind: Attack['kind'],
  told = 0,
): number {
  if (lentTo(world, attackerId, 'ignoresConcealment').length > 0) return 0;
  const isSharp =
    isUndeceived(world, attackerId, targetId) ||
    lentTo(world, targetId, 'outlinedBy').includes('light');
  const chances = bonusesOn(world, targetId, NUMBERS.missChance.stats, { against: [kind] }).filter(
    ({ effectId = '' }) => !(isSharp && world.find('effect', effectId)?.marks?.isBlur),
  );
  return Math.max(
    told,
    cannotSee(world, attackerId, targetId) ? 50 : 0,
    gloomBetween(world, attackerId, targetId),
    ...veiling(world, attackerId, targetId, kind),
    ...chances.map(({ value, effectId = '' }) =>
      world.find('effect', effectId)?.marks?.isBlinking && seesTheUnseen(world, attackerId)
        ? SEEN_BLINKING
        : value,
    ),
  );
}
