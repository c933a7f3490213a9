import { stillLiving } from '../../../features/casting/targets';
import { reachProblem } from '../../../features/map/reach';
import type { Spell } from '../../../kernel/model/combatant';
import type { World } from '../../../kernel/rules/world';
import { detailsOf, magicLeft, rangeOf } from '../sheet/sheet';
import { missingComponents, type Intent, type Need } from './attempt';

// What a spell needs from its first action to its last.

type Declared = Pick<Intent, 'spell'> & Partial<Pick<Intent, 'targetIds' | 'noFocus' | 'noVoice'>>;

export interface Lack {
  need: Need;
  reason: string;
}

/** Walls and distance are only the GM's to judge for a spell that finds its target unseen. */
export function isSightless(spell: Spell): boolean {
  const { delivery, needsSight } = detailsOf(spell);
  return delivery === 'indirect' && !needsSight;
}

function reachProblems(world: World, id: string, { spell, targetIds = [] }: Declared): string[] {
  if (isSightless(spell)) return [];
  return stillLiving(world, targetIds).flatMap(
    (targetId) => reachProblem(world, id, targetId, { feet: rangeOf(spell) }) ?? [],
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
