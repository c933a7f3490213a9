import { z } from 'zod';
import { valuesSchema } from '../../kernel/forms/field';
import { idsOf } from '../../kernel/model/action';
import { impose } from '../../kernel/model/consequence';
import type { Visit } from '../../kernel/rules/action-parts';
import {
  type Effect,
  type EffectPlan,
  type Trigger,
  triggerSchema,
} from '../../kernel/model/effect';
import { squareSchema } from '../../kernel/model/map';
import { listed } from '../../kernel/text';
import { defineNode, type Phrase, type Reading } from '../language/node-kind';
import { notesIn, sentenceFrom } from '../language/phrases';
import { spanSchema } from '../language/span';
import { rolling } from './amounts';
import { barePlan, lengthRoll, WHEN } from './effect-plan';
import { durationPhrases, triggerPhrases } from './effect-words';

const fields = z.object({
  /** Null lasts until it is ended. */
  lasts: spanSchema.nullable().default(null),
  /** What it does to those inside. */
  branches: z.array(triggerSchema.strict()).max(10).default([]),
  /** What it means to its game. */
  marks: valuesSchema.optional(),
  isRough: z.boolean().optional(),
  /** How many feet one can see in it, as in a fog. */
  sight: z.int().min(0).max(1000).optional(),
  /** Moving within it counts as entering it. */
  hampersMoves: z.boolean().optional(),
  sparesCaster: z.boolean().optional(),
  /** It lies so far around its caster or its first target, and moves with them. */
  around: z
    .strictObject({
      who: z.enum(['caster', 'target']),
      feet: z.int().min(0).max(1000),
      isPerLevel: z.boolean().optional(),
      /** It is laid around them, and does not follow. */
      stays: z.boolean().optional(),
    })
    .optional(),
  /** With that: it has no length, and goes with what the spell has just laid on its centre. */
  isBound: z.boolean().optional(),
  /** It waits to be set off, and its length runs from then. With no length, it acts once. */
  liesIdle: z.boolean().optional(),
});
export type AreaFields = z.infer<typeof fields>;

/** The squares of the template that a spell was aimed with. */
const aimSchema = z.object({ squares: z.array(squareSchema).default([]) });

/** The effect that a bound area goes with. */
function anchorOf({ world, origin }: Visit, centreId: string): Effect | undefined {
  return world
    .effectsOn(centreId)
    .findLast(({ spell, sourceId }) => spell?.name === origin.name && sourceId === origin.sourceId);
}

function planOf(node: AreaFields, visit: Visit, length: number): EffectPlan {
  const { isRough, sight, sparesCaster, around, isBound, liesIdle } = node;
  const { origin, targets, results } = visit;
  const bare = barePlan(node, origin, length);
  const centreId = around && (around.who === 'caster' ? origin.sourceId : targets[0]?.id);
  const anchor = isBound && centreId && anchorOf(visit, centreId);
  return {
    ...bare,
    ...((liesIdle === true || isBound) && { duration: { kind: 'manual' } }),
    ...(node.marks && { marks: node.marks }),
    ...(anchor && { tie: anchor.tie ?? anchor.id }),
    area: {
      insideIds: [...new Set([...(centreId ? [centreId] : []), ...idsOf(targets)])],
      squares: aimSchema.parse(results).squares,
      ...(isRough && { isRough }),
      ...(node.hampersMoves && { hampersMoves: true }),
      ...(sight !== undefined && { sight }),
      ...(centreId && {
        centre: {
          id: centreId,
          feet: around.feet * (around.isPerLevel ? origin.casterLevel : 1),
          ...(around.stays && { stays: true }),
        },
      }),
      ...(sparesCaster && origin.sourceId && { sparedIds: [origin.sourceId] }),
      ...(liesIdle && { idle: { lasts: node.lasts && bare.duration } }),
    },
    triggers: { origin, list: node.branches },
  };
}

function placeWords({ around, liesIdle }: AreaFields): string {
  if (liesIdle) return 'waits to be set off';
  if (!around) return 'stays on the field';
  const within = `within ${around.feet} ft${around.isPerLevel ? ' per level' : ''} of`;
  return `${within} ${around.stays ? 'where the caster stood' : `the ${around.who}`}`;
}

/** `again` are the moments at which it does once more what it did as it appeared. */
function groundWords(node: AreaFields, again: Trigger['on'][]): string {
  const { isRough, sight, sparesCaster, around, liesIdle } = node;
  // That an aura or a rune reaches whoever comes near goes without saying.
  const moments = again.filter((on) => on !== 'entered' || !(around ?? liesIdle));
  return listed(
    [
      placeWords(node),
      isRough && 'is difficult terrain',
      sight !== undefined && (sight > 0 ? `ends sight at ${sight} ft` : 'blocks sight'),
      sparesCaster && 'spares the caster',
      moments.length > 0 && `acts again ${listed(moments.map((on) => WHEN[on]))}`,
    ].flatMap((words) => words || []),
  );
}

function areaPhrases(node: AreaFields, reading: Reading): Phrase[] {
  const first = node.branches.find(({ on }) => on === 'appeared');
  const atFirst = reading.phrasesOf(first?.action ?? []);
  const others = node.branches.filter((trigger) => trigger !== first);
  const again = others.filter(
    ({ action }) => first && reading.sentenceOf(action) === sentenceFrom(atFirst),
  );
  const moments = again.map(({ on }) => on);
  return [
    ...atFirst,
    { topic: 'effect', label: 'Area', text: groundWords(node, moments) },
    ...triggerPhrases(
      others.filter((other) => !again.includes(other)),
      reading,
    ),
    ...again.flatMap(({ action }) => notesIn(reading.phrasesOf(action))),
    ...durationPhrases(node.lasts, reading),
  ];
}

/** Leaves something on the field for a time. Its targets are those who start out inside. */
export const area = defineNode('area', fields.shape, {
  ...rolling<AreaFields>(
    (node, { origin }) => ({
      heading: { title: `How long ${origin.name} lasts`, rule: 'areas', cancelLabel: 'Waive it' },
      rolls: node.isBound ? [] : [lengthRoll(node, origin)],
    }),
    (node, visit, [length = 0]) => {
      const { sourceId } = visit.origin;
      return { consequences: [impose(planOf(node, visit, length), sourceId ? [sourceId] : [])] };
    },
  ),
  words: areaPhrases,
  findings({ lasts, branches }, survey) {
    const own = branches.filter(({ on }) => on !== 'called');
    const [first = [], ...others] = own.map(({ action }) => survey.of(action));
    const later = others
      .flat()
      .filter((found) => found.is === 'manual' || !first.some(({ is }) => is === found.is));
    return [...(lasts ? [{ is: 'duration', span: lasts } as const] : []), ...first, ...later];
  },
  applies: ({ isRough = false, sight }) => isRough || sight !== undefined,
  odds: ({ branches, liesIdle }, { targets }, oddsOf) =>
    targets.length > 0 && !liesIdle
      ? oddsOf(branches.flatMap(({ on, action }) => (on === 'appeared' ? action : [])))
      : null,
});
