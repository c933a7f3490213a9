import { farEdgeOf } from '../../../features/areas/spell-area';
import { stillLiving } from '../../../features/casting/targets';
import { reachProblem } from '../../../features/map/reach';
import type { Spell } from '../../../kernel/model/combatant';
import type { World } from '../../../kernel/rules/world';
import { areaOf, detailsOf, magicLeft, rangeOf } from '../sheet/sheet';
import { missingComponents, type Intent, type Need } from './attempt';

// What a spell needs from its first action to its last.

type Declared = Pick<Intent, 'spell'> &
  Partial<Pick<Intent, 'targetIds' | 'ground' | 'noFocus' | 'noVoice'>>;

export interface Lack {
  need: Need;
  reason: string;
}

/** Walls and distance are only the GM's to judge for a spell that finds its target unseen. */
export function isSightless(spell: Spell): boolean {
  const { delivery, needsSight } = detailsOf(spell);
  return delivery === 'indirect' && !needsSight;
}

export function reachOf(spell: Spell): number | null {
  const area = areaOf(spell);
  return area ? farEdgeOf(area) : rangeOf(spell);
}

function reachProblems(
  world: World,
  id: string,
  { spell, targetIds = [], ground }: Declared,
): string[] {
  // An area that was aimed on the map catches whoever is in it.
  if (isSightless(spell) || ground) return [];
  return stillLiving(world, targetIds).flatMap(
    (targetId) => reachProblem(world, id, targetId, { feet: reachOf(spell) }) ?? [],
  );
}

export function lacksOf(world: World, id: string, declared: Declared): Lack[] {
  const { delivery, needsSight } = detailsOf(declared.spell);
  const isBlind = delivery === 'indirect' && needsSight && world.hasCondition(id, 'blinded');
  const hasNoComponent = missingComponents(world, id, declared).length === 2;
  const reasons: [Need, string | false | undefined][] = [
    ['magic', magicLeft(world, id) === 0 && 'No Magic left'],
    ['components', hasNoComponent && 'Has neither focus nor voice'],
    ['sight', isBlind && 'Cannot see the target'],
    ['reach', reachProblems(world, id, declared)[0]],
  ];
  return reasons.flatMap(([need, reason]) => (reason ? [{ need, reason }] : []));
}

/** What has gone missing since the spell was begun. */
export function lacksSince(world: World, id: string, intent: Intent): Lack[] {
  const isWaived = (need: Need): boolean => intent.waived?.includes(need) ?? intent.forced;
  return lacksOf(world, id, intent).filter(({ need }) => !isWaived(need));
}
