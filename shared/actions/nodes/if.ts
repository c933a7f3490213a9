import { z } from 'zod';
import { type Action, type ActionNode, actionSchema, idsOf } from '../../kernel/model/action';
import { type Consequence, logLine } from '../../kernel/model/consequence';
import { fails } from '../../kernel/odds/chances';
import type { Visit } from '../../kernel/rules/action-parts';
import { defineNode } from '../language/node-kind';
import { DEAD } from '../../kernel/engine/reader';
import { isOfKind } from '../../kernel/model/effect';
import { oncePer } from '../../kernel/once';
import type { World } from '../../kernel/rules/world';
import { capitalised } from '../../kernel/text';

/** In a survey, a target with no hit points left. */
export const FALLEN = 'fallen';

const fields = z.object({
  /** Holds for a creature that is any of these, such as "undead". Empty holds for all. */
  is: z.array(z.string().max(80)).max(20).default([]),
  /** The same for conditions. */
  has: z.array(z.string().max(80)).max(20).default([]),
  /** And for the kinds of the effects that it bears. */
  bears: z.array(z.string().max(80)).max(20).optional(),
  hitDiceAtMost: z.int().min(-99).max(99_999).nullable().default(null),
  /** Added to that, for a limit that goes by the caster's level. */
  addsCasterLevel: z.boolean().default(false),
  /** In place of those: Hit Dice of less than the caster level divided by this. */
  underLevelOver: z.int().min(1).max(10).optional(),
  hitPointsAtMost: z.int().min(-1).max(99_999).nullable().default(null),
  /** Holds for a creature whose sheet gives this ability score, at no more than so much. */
  score: z.tuple([z.string().max(80), z.int().min(0).max(99)]).optional(),
  /** For those of whom it holds, and for the rest. */
  branches: z.tuple([
    z.strictObject({ action: actionSchema }),
    z.strictObject({ action: actionSchema }),
  ]),
});
type Fields = z.infer<typeof fields>;
export type Test = Partial<Omit<Fields, 'branches'>>;

function mostHitDice(node: Fields, casterLevel: number): number {
  const { hitDiceAtMost, addsCasterLevel, underLevelOver } = node;
  if (underLevelOver) return Math.ceil(casterLevel / underLevelOver) - 1;
  return addsCasterLevel ? casterLevel + (hitDiceAtMost ?? 0) : (hitDiceAtMost ?? Infinity);
}

function suffers(world: World, id: string, condition: string): boolean {
  return condition === DEAD ? world.health(id).state === 'dead' : world.hasCondition(id, condition);
}

/** With no Hit Dice to go by, nobody is taken to have few. */
function holds(node: Fields, { world, origin }: Visit, id: string): boolean {
  const { words = [], hitDice = null } = world.ruleset.combat.natureOf?.(world, id) ?? {};
  const { bears, score } = node;
  return (
    (node.is.length === 0 || node.is.some((word) => words.includes(word))) &&
    (node.has.length === 0 || node.has.some((condition) => suffers(world, id, condition))) &&
    (!bears || world.effectsOn(id).some((effect) => isOfKind(effect, bears))) &&
    (!score || (world.ruleset.combat.scoreOf?.(world, id, score[0]) ?? Infinity) <= score[1]) &&
    (hitDice ?? Infinity) <= mostHitDice(node, origin.casterLevel) &&
    world.hitPoints(id).now <= (node.hitPointsAtMost ?? Infinity)
  );
}

function testWords(node: Fields, casterLevel: number | null): string {
  const { is, has, bears = [], hitDiceAtMost, addsCasterLevel, hitPointsAtMost } = node;
  const byLevel = `the caster level${hitDiceAtMost ? ` ${hitDiceAtMost < 0 ? 'less' : 'plus'} ${Math.abs(hitDiceAtMost)}` : ''} in`;
  const hitDice =
    addsCasterLevel && casterLevel === null ? byLevel : mostHitDice(node, casterLevel ?? 0);
  return [
    [...is, ...has, ...bears.map((kind) => `under ${kind}`)].join(' or '),
    node.underLevelOver
      ? `of Hit Dice under 1/${node.underLevelOver} of the caster level`
      : hitDice !== Infinity && `of up to ${hitDice} Hit Dice`,
    hitPointsAtMost !== null &&
      (hitPointsAtMost < 0 ? 'below 0 hit points' : `of up to ${hitPointsAtMost} hit points`),
    node.score && `of ${capitalised(node.score[0])} ${node.score[1]} or less`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Says what a sheet left open, and who is passed over. */
function remarks(node: Fields, visit: Visit, id: string): Consequence[] {
  const { world, origin } = visit;
  const { guessed = [], hitDice = null } = world.ruleset.combat.natureOf?.(world, id) ?? {};
  const isGuess =
    node.is.some((word) => guessed.includes(word)) ||
    (hitDice === null && mostHitDice(node, 0) !== Infinity);
  const [isHeld, test] = [holds(node, visit, id), testWords(node, origin.casterLevel)];
  const detail = isGuess ? `The sheet does not say, so that is assumed` : undefined;
  if (node.branches[isHeld ? 0 : 1].action.length === 0)
    return [
      logLine(
        `${origin.name} passes over ${world.name(id)}, who is ${isHeld ? '' : 'not '}${test}.`,
        isGuess ? 'danger' : 'plain',
        [],
        detail,
      ),
    ];
  return isGuess
    ? [logLine(`${world.name(id)} counts as ${isHeld ? '' : 'not '}${test}.`, 'plain', [], detail)]
    : [];
}

/** Whether it only sets apart a state that an ordinary target is not in. */
function isRare({ has, bears, score, branches: [, rest] }: Fields): boolean {
  return (
    rest.action.length > 0 && (bears !== undefined || score !== undefined || has.includes(DEAD))
  );
}

/** Parts its targets by what each is. */
export const ifNode = defineNode('if', fields.shape, {
  fault({ is, has, hitDiceAtMost, score }, { name, combat, conditions, bonusStats }) {
    if (score && !(combat.scoreOf && bonusStats.some(({ id }) => id === score[0])))
      return `${name} has no ability score "${score[0]}"`;
    const unknown = has.find((id) => !conditions.some((condition) => condition.id === id));
    if (unknown) return `${name} has no condition "${unknown}"`;
    return combat.natureOf || (is.length === 0 && hitDiceAtMost === null)
      ? null
      : `${name} has no kinds of creature, and no Hit Dice`;
  },
  run(node, visit) {
    const parted = [true, false].map((wanted, branch) => ({
      branch,
      targets: visit.targets.filter(({ id }) => holds(node, visit, id) === wanted),
    }));
    return {
      consequences: [...new Set(idsOf(visit.targets))].flatMap((id) => remarks(node, visit, id)),
      enters: parted.filter((side) => side.targets.length > 0),
    };
  },
  words(node, reading) {
    const [those, rest] = node.branches;
    const whom = testWords(node, reading.caster?.casterLevel ?? null);
    if (rest.action.length === 0)
      return [
        ...reading.phrasesOf(those.action),
        { topic: 'duration', label: 'Only if', text: `if ${whom}` },
      ];
    // An exception to what an action usually does is for the book, and would crowd a single line.
    const notes = reading.phrasesOf(those.action).filter(({ topic }) => topic === 'note');
    const exception = {
      topic: 'note',
      label: 'Exceptions',
      text: `if ${whom}: ${reading.sentenceOf(those.action) || (notes.length > 0 ? 'see below' : 'nothing')}`,
    } as const;
    const isUsual =
      node.is.length === 0 ||
      node.is.every((word) => reading.ruleset.combat.usualVictim?.includes(word));
    if (!isUsual || isRare(node) || those.action.length === 0)
      return [...reading.phrasesOf(rest.action), exception, ...notes];
    const others = reading.phrasesOf(rest.action).filter(({ topic }) => topic === 'note');
    return [
      ...reading.phrasesOf(those.action),
      { topic: 'duration', label: 'Only if', text: `if ${whom}` },
      { ...exception, text: `otherwise: ${reading.sentenceOf(rest.action) || 'see below'}` },
      ...others,
    ];
  },
  findings(node, survey) {
    const {
      is,
      hitPointsAtMost,
      branches: [those, rest],
    } = node;
    if (survey.is === null) return [...survey.of(those.action), ...survey.of(rest.action)];
    // An ordinary target is on its feet.
    const isHeld =
      those.action.length > 0 &&
      !isRare(node) &&
      ((hitPointsAtMost ?? 1) > 0 || survey.is.includes(FALLEN)) &&
      (is.length === 0 || is.some((word) => survey.is?.includes(word)));
    // Its Hit Dice are not known, so a save that only the stronger get is told too.
    const ofStronger = isHeld && node.hitDiceAtMost !== null ? survey.of(rest.action) : [];
    return [
      ...survey.of((isHeld ? those : rest).action),
      ...ofStronger.filter((found) => found.is === 'save'),
    ];
  },
  odds(node, visit, oddsOf) {
    const [first] = visit.targets;
    const { action } = node.branches[first && holds(node, visit, first.id) ? 0 : 1];
    return action.length === 0 ? fails('unaffected', 'Not affected') : oddsOf(action);
  },
});

export function when(test: Test, action: Action, otherwise: Action = []): ActionNode {
  return ifNode.of({ ...test, branches: [{ action }, { action: otherwise }] });
}

/** Only such an action can be aimed at them. */
export const actsOnTheDead = oncePer((action: Action): boolean =>
  ifNode
    .in(action)
    .some(({ has, branches: [those] }) => has.includes(DEAD) && those.action.length > 0),
);
