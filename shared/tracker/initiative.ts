import { z } from 'zod';
import { d } from '../dice/notation';
import type { Roll } from '../dice/roll';
import type { Draft } from '../engine/draft';
import { rollQuestion } from '../engine/questions';
import { defineStep } from '../engine/step';
import type { World } from '../engine/world';
import type { Consequence } from '../model/consequence';
import { initiativeModifiers, setInitiative } from './order';
import { showToPlayers } from './showing';
import { advance } from './turns';

/** Those who still need a count, gathered by the roll that they share. */
function unrolledGroups(world: World): string[][] {
  const groups = new Map<string, string[]>();
  for (const { id, group, initiative, vacated } of world.encounter.order) {
    if (initiative !== null || vacated) continue;
    groups.set(group ?? id, [...(groups.get(group ?? id) ?? []), id]);
  }
  return [...groups.values()];
}

function initiativeRoll(world: World, [first = '', ...others]: string[]): Roll {
  return {
    rollerId: first,
    label: world.name(first) + (others.length > 0 ? ` and ${others.length} more` : ''),
    dice: world.ruleset.initiative?.(world, first).dice ?? d(20),
    modifiers: initiativeModifiers(world, first),
  };
}

function begin(draft: Draft): Consequence[] {
  const order = draft.encounter.order.map((place) => ({ ...place, tickedRound: 0, spentRound: 0 }));
  draft.patchEncounter({ status: 'running', round: 1, activeId: null, order });
  showToPlayers(draft, draft.campaign.encounterId);
  draft.announce('Round 1', [], 'round');
  return [advance.later(null)];
}

export const takeInitiative = defineStep(
  'takeInitiative',
  z.array(z.array(z.string())),
  (draft: Draft, groups, { rolls }) => {
    for (const [index, rolled] of rolls.entries()) {
      setInitiative(draft, groups[index] ?? [], rolled.total);
      draft.log({ text: `${rolled.label}: initiative ${rolled.total}.`, rolls: [rolled] });
    }
    return draft.isFighting ? [] : begin(draft);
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
  };
  return [takeInitiative.after(rollQuestion(heading, ...rolls), groups)];
}
