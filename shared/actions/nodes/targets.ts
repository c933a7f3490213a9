import { z } from 'zod';
import {
  type Action,
  type ActionNode,
  actionSchema,
  asTargets,
  type Target,
} from '../../kernel/model/action';
import type { Visit } from '../../kernel/rules/action-parts';
import { defineNode, type Phrase, type Reading } from '../language/node-kind';
import { isAmong, notesIn, notesUnder, sentenceFrom } from '../language/phrases';
import { branchesOf } from '../language/tree';
import { area } from './area';
import { choice } from './choice';
import { effect } from './effect';
import { timerOnCaster } from './effect-plan';
import { manual, manualLine } from './manual';
import { summon } from './summon';

const KIND = 'targets';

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

/** What befalls allies, if all of it befalls foes too, as when only the unwilling get a save. */
function sharedBySides(reading: Reading): Phrase[] {
  const [allies = [], foes = []] = ['allies', 'foes'].map((side) =>
    reading.siblings
      .filter(({ kind, who }) => kind === KIND && who === side)
      .flatMap(branchesOf)
      .flatMap(({ action }) => reading.phrasesOf(action)),
  );
  return allies.every((phrase) => isAmong(foes, phrase)) ? allies : [];
}

/** Says whom the nodes under it reach. */
export const targets = defineNode(KIND, fields.shape, {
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
    const phrases = reading.phrasesOf(action);
    const shared = title || !heading ? [] : sharedBySides(reading);
    if (!heading || (who === 'allies' && shared.length > 0)) return phrases;
    const does = sentenceFrom(phrases.filter((phrase) => !isAmong(shared, phrase)));
    const own: Phrase =
      shared.length > 0
        ? { topic: 'check', label: 'Foes', text: `${does || 'the same'} for foes` }
        : { topic: 'amount', label: 'Effects', text: does ? `${heading} (${does})` : heading };
    return [own, ...(title ? notesUnder(title, phrases) : notesIn(phrases))];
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
