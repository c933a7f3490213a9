import { fixed } from '../../actions/language/quantity';
import { damage } from '../../actions/nodes/damage';
import { perform } from '../../actions/running/interpreter';
import { blowAction } from '../../actions/writing/blow';
import { d } from '../../kernel/dice/notation';
import { many } from '../../kernel/forms/form';
import { questionForm } from '../../kernel/forms/question-form';
import { asTargets, originOf } from '../../kernel/model/action';
import { ask, type Consequence, MAGICAL } from '../../kernel/model/consequence';
import type { Square } from '../../kernel/model/map';
import { required } from '../../kernel/required';
import { answerIn } from '../../kernel/rules/machine';
import { combatantOptions } from '../../kernel/rules/offer';
import { choiceQuestion, CONFIRM } from '../../kernel/rules/questions';
import type { World } from '../../kernel/rules/world';
import { lineBetween } from '../map/shapes';
import { areAllPlaced, bodyOf, namesOrNobody, standingIn, wallsOf } from '../map/survey';
import type { Terms } from './orb';
import type { Scene } from './rules';
import { duelSettings } from './settings';

export function bystanders(world: World, { leftId, rightId }: Terms): string[] {
  return world.living().filter((id) => id !== leftId && id !== rightId);
}

/** The traits of all that a duel lets loose. */
export const FORCE = [MAGICAL, 'force'];

function saveDc({ level }: Terms): number {
  return 10 + level;
}

/** "Reflex DC 13", in the game's own words. */
export function saveText(world: World, terms: Terms): string {
  const [{ id, label }] = world.ruleset.saves;
  const { scale } = world.ruleset.saveRoll(world, terms.leftId, id, saveDc(terms));
  return `${label} ${required(scale).target}`;
}

/** Force damage that the game's save against a blast lessens to `share`. */
export function blast(
  world: World,
  terms: Terms,
  what: { cause: string; ids: string[]; dice: number; share: 'half' | 'none' },
): Consequence[] {
  if (what.ids.length === 0 || what.dice === 0) return [];
  const force = damage.of({ amount: [fixed({ dice: d(6, what.dice), bonus: 0 })], traits: FORCE });
  const save = { id: world.ruleset.saves[0].id, share: what.share };
  return [
    perform({
      action: blowAction({ amounts: [force], effects: [] }, save),
      origin: originOf(what.cause, { dc: saveDc(terms) }),
      targets: asTargets(what.ids),
    }),
  ];
}

export function lineOfForce(world: World, terms: Terms, ids: string[], squares = 1): Consequence[] {
  const burn = (times: number): Consequence[] =>
    blast(world, terms, {
      cause: 'the line of force',
      ids,
      dice: terms.level * times,
      share: 'none',
    });
  if (duelSettings.read(world.houseRules).lineSaves === 'once') return burn(squares);
  return Array.from({ length: squares }, () => burn(1)).flat();
}

/** Null unless both duellists are on the map. */
export function squaresOfLine(world: World, { leftId, rightId }: Terms): Square[] | null {
  const [left, right] = [bodyOf(world, leftId), bodyOf(world, rightId)];
  return left && right && lineBetween(left, right, wallsOf(world));
}

const lineForm = questionForm({ caught: many('On the line', []) });

export function askWhoIsOnTheLine({ context, event: { world } }: Scene): Consequence[] {
  const others = bystanders(world, context);
  const squares = squaresOfLine(world, context);
  const initial = standingIn(world, others, squares ?? []);
  const heading = {
    title: 'Who is on the line of force?',
    rule: 'line',
    cancelLabel: 'Spare them all',
    hint: `${context.level}d6 force; ${saveText(world, context)} avoids it`,
    ...(squares && {
      mapped: {
        text: `On the line: ${namesOrNobody(world, initial)}`,
        squares: [],
        settles: areAllPlaced(world, others),
      },
    }),
  };
  const caught = { options: combatantOptions(world, others), initial };
  return [ask(choiceQuestion(heading, CONFIRM, lineForm.asked({ caught })))];
}

export function burnTheLine({ context, event }: Scene): Consequence[] {
  return lineOfForce(event.world, context, lineForm.read(answerIn(event).values).caught);
}
