import { STOP, TURN } from '../../actions/attacks/aiming-anew';
import type { Response } from '../../kernel/engine/answers';
import type { Values } from '../../kernel/forms/field';
import type { ChoiceQuestion } from '../../kernel/model/question';
import type { OpenQuestion } from '../../kernel/model/state';
import type { World } from '../../kernel/rules/world';
import { bodyOf, wallsOf } from '../map/survey';
import { isInRange } from './ground';
import type { Mind } from './mind';
import type { Table } from './table';

/** Far more than any one command leads to. */
const MOST_QUESTIONS = 2000;

/** The attacks that are left go to the next foe, if one is at hand. */
function turningOn(world: World, mind: Mind, { fields }: ChoiceQuestion): Response {
  const id = world.encounter.activeId ?? '';
  const options = fields.flatMap((field) => (field.kind === 'one' ? field.options : []));
  const isAtHand = (foe: string): boolean => {
    const [from, to] = [bodyOf(world, id), bodyOf(world, foe)];
    return (
      options.some((option) => option.id === foe) &&
      (!from || !to || isInRange(wallsOf(world), from, to, mind.range))
    );
  };
  const target = mind.foesOf(world, world.find('sheet', id)?.side ?? 'foes').find(isAtHand);
  return target ? { choice: TURN, values: { target } } : { choice: STOP };
}

/** A spell that has lost its target takes the next foe, or its caster if it was meant for a friend. */
function newTargets(
  world: World,
  mind: Mind,
  { fields }: ChoiceQuestion,
  casterId: string,
): Values {
  const wanted = mind.helping.has(casterId)
    ? [casterId]
    : mind.foesOf(world, world.sheet(casterId).side);
  const entries = fields.flatMap((field) => {
    if (field.kind !== 'many' || !field.required || field.initial.length > 0) return [];
    const target = wanted.find((id) => field.options.some((option) => option.id === id));
    return target ? [[field.key, [target]]] : [];
  });
  return Object.fromEntries(entries) as Values;
}

/** Whatever the tactics have no view on is answered as Enter would answer it. */
function responseTo(world: World, mind: Mind, open: OpenQuestion): Response {
  const { question, reply } = open;
  if (question.kind === 'roll') return {};
  if (question.options[0]?.id === TURN) return turningOn(world, mind, question);
  return (
    world.ruleset.rehearsing.answer?.(world, open) ??
    (reply.to === 'casting' ? { values: newTargets(world, mind, question, reply.id) } : {})
  );
}

/** Answers until no question is open. One that will not take its answer is cancelled. */
export function settle(table: Table, mind: Mind): void {
  for (let asked = 0; ; asked += 1) {
    const { open } = table.world.document('agenda');
    if (!open) return;
    const questionId = open.id;
    const refusal =
      table.issue({ type: 'answer', questionId, ...responseTo(table.world, mind, open) }) &&
      table.issue({ type: 'cancel', questionId });
    if (refusal || asked > MOST_QUESTIONS)
      throw new Error(refusal?.message ?? `“${open.question.title}” is asked without end.`);
  }
}
