import { type Action, type ActionNode, idsOf } from '../../kernel/model/action';
import { type Consequence, logLine } from '../../kernel/model/consequence';
import { fails } from '../../kernel/odds/chances';
import type { Visit } from '../../kernel/rules/action-parts';
import { defineNode } from '../language/node-kind';
import { DEAD } from '../../kernel/engine/reader';
import { isOfKind } from '../../kernel/model/effect';
import { oncePer } from '../../kernel/once';
import type { World } from '../../kernel/rules/world';
import { ifFields, type IfFields, isRare, mostHitDice } from './if-fields';
import { ifPhrases, testWords } from './if-words';

/** In a survey, a target with no hit points left. */
export const FALLEN = 'fallen';

/** The outcome, in the odds, for a target that it passes over. */
export const UNAFFECTED = 'unaffected';

export type Test = Partial<Omit<IfFields, 'branches'>>;

function suffers(world: World, id: string, condition: string): boolean {
  return condition === DEAD ? world.health(id).state === 'dead' : world.hasCondition(id, condition);
}

/** With no Hit Dice to go by, nobody is taken to have few. */
function holds(node: IfFields, { world, origin }: Visit, id: string): boolean {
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

/** Says what a sheet left open, and who is passed over. */
function remarks(node: IfFields, visit: Visit, id: string): Consequence[] {
  // That a blow has left someone standing is no news.
  if (node.hitPointsAtMost === 0) return [];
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

/** Parts its targets by what each is. */
export const ifNode = defineNode('if', ifFields.shape, {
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
  words: ifPhrases,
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
    return action.length === 0 ? fails(UNAFFECTED, 'Not affected') : oddsOf(action);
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
