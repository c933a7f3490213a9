import { d } from '../../dice/notation';
import { leaders } from '../../dice/roll';
import { answerIn, held, rollsIn } from '../../engine/machine';
import { combatantOptions, opponentOptions } from '../../engine/offer';
import { choiceQuestion, CONFIRM, chosenIds, rollQuestion } from '../../engine/questions';
import { form, many, one } from '../../forms/form';
import { ask, say, type Consequence } from '../../model/consequence';
import type { Question } from '../../model/question';
import { attemptIn, skillRoller, type Scene } from './attempt';
import { DIRECTIONS, offTargetRoll } from './checks';

function grid(lit: string | null): NonNullable<Question['grid']> {
  const cells = DIRECTIONS.map(({ id, label, from, to }) => ({
    id,
    label,
    detail: `${from}–${to}`,
  }));
  return { cells, lit };
}

export function askDirection({ event }: Scene): Consequence[] {
  const heading = {
    title: 'Off target',
    rule: 'errant',
    hint: 'The top is beyond the target',
    grid: grid(null),
  };
  return [ask(rollQuestion(heading, offTargetRoll(event.self)))];
}

export function askWhoIsThatWay(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, targetIds } = attemptIn(scene);
  const { outcome, rolls } = answerIn(scene.event);
  const direction = held(DIRECTIONS.find(({ id }) => id === outcome));
  const options = opponentOptions(world, self);
  const original = options.find(({ id }) => direction.id === 'on-line' && id === targetIds[0]);
  const target = one('First creature that way', [{ id: '', label: 'Nobody' }, ...options], {
    initial: original?.id ?? '',
  });
  const heading = {
    title: `Where does ${spell.name} go?`,
    rule: 'errant',
    grid: grid(direction.id),
  };
  return [
    say(`${spell.name} flies ${direction.label.toLowerCase()}.`, 'danger', rolls),
    ask(choiceQuestion(heading, CONFIRM, form({ target }))),
  ];
}

export function askWhoIsInRange(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const others = world.living().filter((id) => id !== self);
  const inRange = many('In range', combatantOptions(world, others), { initial: others });
  const heading = {
    title: `Who is in range of ${attemptIn(scene).spell.name}?`,
    rule: 'errant',
    hint: `They and ${world.name(self)} roll Luck`,
  };
  return [ask(choiceQuestion(heading, CONFIRM, form({ inRange })))];
}

export function everyoneInRange({ event }: Scene): string[] {
  return [event.self, ...chosenIds(answerIn(event).values.inRange)];
}

export function askLuck(scene: Scene): Consequence[] {
  const { spell, luckIds } = attemptIn(scene);
  const rolls = luckIds.map((id) => {
    const { rollerId, label, modifiers } = skillRoller(scene.event.world, id, 'luck');
    return { rollerId, label, modifiers, dice: d(20) };
  });
  const heading = {
    title: 'Luck',
    rule: 'errant',
    hint: `${spell.name} finds the lowest`,
    contest: 'lowest',
  } as const;
  return [ask(rollQuestion(heading, ...rolls))];
}

/** A tie that the GM declared has no rolls, so everyone goes again. */
export function tiedForLowest(scene: Scene): string[] {
  const tied = leaders(rollsIn(scene.event), 'lowest').map(({ rollerId }) => held(rollerId));
  return tied.length > 0 ? tied : attemptIn(scene).luckIds;
}

export function reportLuck({ event }: Scene): Consequence[] {
  const { outcome, rolls } = answerIn(event);
  const isSettled = event.world.isPresent(held(outcome));
  const text = isSettled
    ? `${event.world.name(held(outcome))} has the worst luck.`
    : 'The unluckiest are tied, and roll again.';
  return [say(text, 'danger', rolls)];
}
