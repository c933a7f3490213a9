import { z } from 'zod';
import {
  type Action,
  type ActionNode,
  actionSchema,
  asTargets,
  type Target,
} from '../../kernel/model/action';
import type { Visit } from '../../kernel/rules/action-parts';
import { defineNode } from '../language/node-kind';
import { branchesOf } from '../language/tree';
import { area } from './area';
import { choice } from './choice';
import { effect } from './effect';
import { timerOnCaster } from './effect-plan';
import { manual, manualLine } from './manual';
import { summon } from './summon';

const fields = z.object({
  /** Allies and foes are those among the chosen. */
  who: z.enum(['chosen', 'self', 'allies', 'foes']).default('chosen'),
  /** Names this part of a spell that has several. */
  title: z.string().max(80).default(''),
  branches: z.tuple([z.strictObject({ action: actionSchema })]),
});
type Fields = z.infer<typeof fields>;

function reachedBy(
  { who }: Fields,
  { world, origin: { sourceId }, targets: chosen }: Visit,
): Target[] {
  if (who === 'self') return asTargets(sourceId ? [sourceId] : []);
  const side = world.find('sheet', sourceId ?? '')?.side;
  return chosen.filter(
    ({ id }) => who === 'chosen' || (world.sheet(id).side === side) === (who === 'allies'),
  );
}

/** A summons or an area comes whether or not the spell was cast on anyone. */
function needsNobody(node: ActionNode): boolean {
  if (node.kind === choice.kind)
    return branchesOf(node).some(({ action }) => action.some(needsNobody));
  return node.kind === summon.kind || node.kind === area.kind;
}

/** Says whom the nodes under it reach. */
export const targets = defineNode('targets', fields.shape, {
  limitsCancelling: true,
  run(node, visit) {
    const [reached, [{ action }]] = [reachedBy(node, visit), node.branches];
    if (reached.length > 0) return { enters: [{ branch: 0, targets: reached }] };
    if (visit.targets.length > 0) return {};
    if (action.some(needsNobody)) return { enters: [{ branch: 0, targets: [] }] };
    const timers = effect.in(action).flatMap((lasting) => timerOnCaster(lasting, visit.origin));
    const notes = manual.in(action).map((note) => manualLine(note, visit.origin));
    return { consequences: [...timers.slice(0, 1), ...notes.slice(0, 1)] };
  },
  words({ who, title, branches: [{ action }] }, reading) {
    const heading = title || (who === 'allies' || who === 'foes' ? who : '');
    if (!heading) return reading.phrasesOf(action);
    const does = reading.sentenceOf(action);
    const notes = reading.phrasesOf(action).filter(({ topic }) => topic === 'note');
    return [
      { topic: 'amount', label: 'Effects', text: does ? `${heading} (${does})` : heading },
      ...notes,
    ];
  },
  odds: (node, visit, oddsOf) =>
    reachedBy(node, visit).length > 0 ? oddsOf(node.branches[0].action) : null,
});

export function onChosen(action: Action, title = ''): ActionNode {
  return targets.of({ title, branches: [{ action }] });
}

export function onSelf(action: Action): ActionNode {
  return targets.of({ who: 'self', branches: [{ action }] });
}
