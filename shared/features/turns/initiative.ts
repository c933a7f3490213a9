import { z } from 'zod';
import { d } from '../../kernel/dice/notation';
import type { Roll } from '../../kernel/dice/roll';
import type { Draft } from '../../kernel/engine/draft';
import type { Consequence } from '../../kernel/model/consequence';
import { rollQuestion } from '../../kernel/rules/questions';
import { defineStep } from '../../kernel/rules/step';
import type { World } from '../../kernel/rules/world';
import { listedUpTo } from '../../kernel/text';
import { joinRound } from '../order/corrections';
import { initiativeModifiers, placeOf, placeOnCount } from '../order/order';
import { showToPlayers } from '../players/showing';
import { advance } from './turns';

/** The living who still need a count, gathered by the roll that they share. */
function unrolledGroups(world: World): string[][] {
  const groups = new Map<string, string[]>();
  for (const { id, group, initiative, vacated } of world.encounter.order) {
    if (initiative !== null || vacated || world.health(id).state === 'dead') continue;
    groups.set(group ?? id, [...(groups.get(group ?? id) ?? []), id]);
  }
  return [...groups.values()];
}

function initiativeRoll(world: World, ids: string[]): Roll {
  const [first = ''] = ids;
  return {
    rollerId: first,
    label: listedUpTo(
      1,
      ids.map((id) => world.name(id)),
    ),
    dice: world.ruleset.initiative?.(world, first).dice ?? d(20),
    modifiers: initiativeModifiers(world, first),
  };
}

function begin(draft: Draft): Consequence[] {
  const { surprisedIds } = draft.encounter;
  const order = draft.encounter.order.map((place) => ({
    ...place,
    reachedRound: 0,
    tickedRound: 0,
    spentRound: surprisedIds.includes(place.id) ? 1 : 0,
  }));
  draft.patchEncounter({ status: 'running', round: 1, activeId: null, order });
  showToPlayers(draft, draft.campaign.encounterId);
  draft.announce(surprisedIds.length > 0 ? 'Round 1, the surprise round' : 'Round 1', [], 'round');
  return [advance.later(null)];
}

export const takeInitiative = defineStep(
  'takeInitiative',
  z.array(z.array(z.string())),
  (draft: Draft, groups, { rolls }) => {
    if (draft.entries.length === 0 && rolls.length > 0) draft.undoLabel = 'Roll initiative';
    for (const [index, rolled] of rolls.entries()) {
      const ids = groups[index] ?? [];
      placeOnCount(
        draft,
        ids.map((id) => placeOf(draft, id)),
        rolled.total,
      );
      draft.log({ text: `${rolled.label}: initiative ${rolled.total}.`, rolls: [rolled] });
    }
    if (!draft.isFighting) return begin(draft);
    joinRound(draft, groups.flat());
    return [];
  },
);

/** Asks for the counts that are missing, then starts the fight if it is not under way. */
export function rollInitiative(world: World): Consequence[] {
  const groups = unrolledGroups(world);
  const rolls = groups.map((group) => initiativeRoll(world, group));
  const heading = {
    title: 'Initiative',
    rule: 'initiative',
    hint: 'Blank ones are rolled for you',
    cancelLabel: world.isFighting ? 'Put them last' : 'Not yet',
  };
  return [takeInitiative.after(rollQuestion(heading, ...rolls), groups)];
}
