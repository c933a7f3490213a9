import { areaWords } from '../../../features/areas/spell-area';
import { attemptIn } from '../../../features/casting/caster';
import { reachProblem } from '../../../features/map/reach';
import { areAllPlaced, namesOrNobody } from '../../../features/map/survey';
import { d } from '../../../kernel/dice/notation';
import { leaders } from '../../../kernel/dice/roll';
import { many, one } from '../../../kernel/forms/form';
import { questionForm } from '../../../kernel/forms/question-form';
import { ask, logLine, type Consequence } from '../../../kernel/model/consequence';
import type { Question } from '../../../kernel/model/question';
import { required } from '../../../kernel/required';
import { answerIn, rollsIn } from '../../../kernel/rules/machine';
import { combatantOptions, opponentOptions } from '../../../kernel/rules/offer';
import { choiceQuestion, CONFIRM, rollQuestion } from '../../../kernel/rules/questions';
import { DIRECTIONS, offTargetRoll } from '../sheet/checks';
import { areaOf, rangeOf } from '../sheet/sheet';
import { skillRoller, type Scene } from './attempt';
import { strayPath } from './stray';

const cancelLabel = 'Let it hit nobody';

const victimForm = questionForm({ target: one<string>('First creature that way', []) });
const rangeForm = questionForm({ inRange: many('In range', []) });

function grid(lit: string | null): NonNullable<Question['grid']> {
  const cells = DIRECTIONS.map(({ id, label, from, to }) => ({
    id,
    label,
    detail: `${from}–${to}`,
  }));
  return { cells, lit };
}

/** The rules find an errant spell one target, and do not say where its area then lies. */
export function reportStrayArea(scene: Scene): Consequence[] {
  const { spell } = attemptIn(scene);
  const area = areaOf(spell);
  return area
    ? [logLine(`Left to you: who else is in the ${areaWords(area)} of ${spell.name}.`)]
    : [];
}

export function askDirection({ event }: Scene): Consequence[] {
  const heading = {
    title: 'Off target',
    rule: 'errant',
    hint: 'The top is beyond the target',
    cancelLabel,
    grid: grid(null),
  };
  return [ask(rollQuestion(heading, offTargetRoll(event.self)))];
}

export function askWhoIsThatWay(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, targetIds } = attemptIn(scene);
  const { outcome, rolls } = answerIn(scene.event);
  const direction = required(DIRECTIONS.find(({ id }) => id === outcome));
  const options = opponentOptions(world, self);
  const stray = strayPath(world, self, attemptIn(scene), direction.id);
  const original = direction.id === 'on-line' ? targetIds[0] : null;
  const likely = options.find(({ id }) => id === (stray ? stray.victimId : original));
  const target = { options: [{ id: '', label: 'Nobody' }, ...options], initial: likely?.id ?? '' };
  const heading = {
    title: `Where does ${spell.name} go?`,
    rule: 'errant',
    cancelLabel,
    grid: grid(direction.id),
    ...(stray && {
      mapped: {
        text: `First in its way: ${likely?.label ?? 'nobody'}`,
        squares: stray.squares,
        settles: areAllPlaced(world, world.living()),
      },
    }),
  };
  return [
    logLine(`${spell.name} flies ${direction.label.toLowerCase()}.`, 'danger', rolls),
    ask(choiceQuestion(heading, CONFIRM, victimForm.asked({ target }))),
  ];
}

/** Empty if nobody is that way. */
export function victimIn({ event }: Scene): string {
  return victimForm.read(answerIn(event).values).target;
}

export function askWhoIsInRange(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const others = world.living().filter((id) => id !== self);
  const feet = rangeOf(attemptIn(scene).spell);
  const initial = others.filter((id) => reachProblem(world, self, id, { feet }) === null);
  const inRange = { options: combatantOptions(world, others), initial };
  const heading = {
    title: `Who is in range of ${attemptIn(scene).spell.name}?`,
    rule: 'errant',
    hint: `They and ${world.name(self)} roll Luck`,
    cancelLabel,
    ...(areAllPlaced(world, world.living()) && {
      mapped: { text: `In range: ${namesOrNobody(world, initial)}`, squares: [], settles: true },
    }),
  };
  return [ask(choiceQuestion(heading, CONFIRM, rangeForm.asked({ inRange })))];
}

export function everyoneInRange({ event }: Scene): string[] {
  return [event.self, ...rangeForm.read(answerIn(event).values).inRange];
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
    cancelLabel,
    contest: 'lowest',
  } as const;
  return [ask(rollQuestion(heading, ...rolls))];
}

/** A tie that the GM declared has no rolls, so everyone goes again. */
export function tiedForLowest(scene: Scene): string[] {
  const tied = leaders(rollsIn(scene.event), 'lowest').map(({ rollerId }) => required(rollerId));
  return tied.length > 0 ? tied : attemptIn(scene).luckIds;
}

export function reportLuck({ event }: Scene): Consequence[] {
  const { outcome, rolls } = answerIn(event);
  const isSettled = event.world.isPresent(required(outcome));
  const text = isSettled
    ? `${event.world.name(required(outcome))} has the worst luck.`
    : 'The unluckiest are tied, and roll again.';
  return [logLine(text, 'danger', rolls)];
}
