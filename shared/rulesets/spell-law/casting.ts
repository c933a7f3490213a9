import { modifiersText } from '../../dice/describe';
import { sumOf, type Modifier } from '../../dice/roll';
import { rowOf } from '../../dice/tables';
import { penalty } from '../../engine/bonuses';
import { answerIn, rollsIn } from '../../engine/machine';
import { rollQuestion } from '../../engine/questions';
import { ask, count, say, type Consequence } from '../../model/consequence';
import { onTargets, stillPresent } from '../../tracker/spell-parts';
import { attemptIn, isByItem, type Attempt, type Scene } from './attempt';
import { castingRoll, masteryRoll, masteryRows, riskRoll, SILENT_ROWS, silentRoll } from './checks';
import { attackModifiers, riskOf } from './circumstances';
import { failureQuestion, failureRows, sufferFailure } from './failure';
import type { Failure } from './failure-tables';
import { forTurns } from './injuries';
import { travel } from './landing';
import { skillRoller } from './rollers';
import { settingsOf } from './settings';
import { COUNTERS, detailsOf, masteryName, ppLeft, statsOf, type Mastery } from './sheet';

const DELAY_PENALTY = 90;

export function report(
  write: (caster: string, attempt: Attempt) => string,
): (scene: Scene) => Consequence[] {
  return (scene) => [
    say(
      write(scene.event.world.name(scene.event.self), attemptIn(scene)),
      'magic',
      rollsIn(scene.event),
    ),
  ];
}

function riskIn(scene: Scene): Modifier[] {
  const { spell, said, rounds, done } = attemptIn(scene);
  return riskOf(scene.event.world, scene.event.self, spell, said, Math.max(0, rounds - done));
}

function masteryIn(scene: Scene): Mastery | undefined {
  const { mastery } = attemptIn(scene).said;
  return mastery === ''
    ? undefined
    : statsOf(scene.event.world, scene.event.self).masteries[Number(mastery)];
}

export function checksOwed(scene: Scene): Attempt['checks'] {
  return [
    ...(attemptIn(scene).said.silent ? ['silent' as const] : []),
    ...(sumOf(riskIn(scene)) > 0 ? ['risk' as const] : []),
    ...(masteryIn(scene) ? ['mastery' as const] : []),
  ];
}

export function askSilent(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const skill = statsOf(world, self).masteries.find((mastery) => mastery.skill === 'mental spell');
  const roll = silentRoll(
    skillRoller(world, self, 'mental spell', skill?.bonus ?? 0),
    attemptIn(scene).spell.level,
  );
  return [
    ask(
      rollQuestion(
        { title: 'Without words or gestures', rule: 'silent', cancelLabel: 'Waive the roll' },
        roll,
      ),
    ),
  ];
}

export function silentFailure(scene: Scene): Attempt['failure'] | null {
  const { times } = rowOf(SILENT_ROWS, answerIn(scene.event).outcome);
  return times === null
    ? null
    : { label: `(${times} × level)`, value: times * attemptIn(scene).spell.level };
}

export function askRisk(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const risk = riskIn(scene);
  const roll = riskRoll({ rollerId: self, label: world.name(self), modifiers: [] }, sumOf(risk));
  const heading = {
    title: 'Extraordinary spell failure',
    rule: 'risk',
    cancelLabel: 'Waive the roll',
  };
  return [ask(rollQuestion(heading, { ...roll, note: modifiersText(risk).replace(/^\+ /, '') }))];
}

export function riskFailure(scene: Scene): Attempt['failure'] {
  const { riskMultiplier } = settingsOf(scene.event.world);
  return { label: `(${riskMultiplier} × risk)`, value: riskMultiplier * sumOf(riskIn(scene)) };
}

export function askMastery(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const mastery = masteryIn(scene);
  const roller = skillRoller(world, self, mastery ? masteryName(mastery) : '', mastery?.bonus ?? 0);
  const heading = { title: 'Spell mastery', rule: 'mastery', cancelLabel: 'Cast it plainly' };
  return [ask(rollQuestion(heading, masteryRoll(roller, mastery?.skill === 'duration')))];
}

export function masteryResult(scene: Scene): ReturnType<typeof masteryRows>[number] {
  return rowOf(masteryRows(masteryIn(scene)?.skill === 'duration'), answerIn(scene.event).outcome);
}

export function reportMastery(scene: Scene): Consequence[] {
  const { name } = attemptIn(scene).spell;
  const { levels, from } = masteryResult(scene);
  const shape = (from ?? 0) > 100 ? 'takes its modified form' : 'keeps its usual form';
  return [
    say(
      `${name} ${levels ? `lasts as if cast ${levels} higher` : shape}.`,
      'magic',
      rollsIn(scene.event),
    ),
  ];
}

export function askCastingRoll(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, said } = attemptIn(scene);
  const { fumbleUpTo } = settingsOf(world);

  const modifiers = attackModifiers(world, self, spell, said);
  const roll = castingRoll({ rollerId: self, label: world.name(self), modifiers }, fumbleUpTo);
  const hint = `${spell.name}${onTargets(world, self, said.targets)}${fumbleUpTo > 0 ? `. Up to ${fumbleUpTo} fumbles` : ''}`;
  return [
    ask(
      rollQuestion(
        { title: 'Casting roll', rule: 'attack', hint, cancelLabel: 'Drop the spell' },
        roll,
      ),
    ),
  ];
}

export function askFailure(scene: Scene): Consequence[] {
  const { spell, failure } = attemptIn(scene);
  return [ask(failureQuestion(scene.event.world, scene.event.self, spell, failure))];
}

export function failureIn(scene: Scene): Failure {
  const { world, self } = scene.event;
  return rowOf(failureRows(world, self, attemptIn(scene).spell), answerIn(scene.event).outcome);
}

export function suffer(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  return sufferFailure(world, self, attemptIn(scene).spell, failureIn(scene), rollsIn(scene.event));
}

/** It is added after the casting roll has been put together, so it hinders everything but the spell. */
export function strainForARound({ event: { self } }: Scene): Consequence[] {
  const thisTurn = forTurns(self, 'Casting a late spell', 0);
  const plan = { ...thisTurn, bonuses: penalty(DELAY_PENALTY, 'actions') };
  return [{ type: 'addEffect', plan, bearerIds: [self] }];
}

export function pay(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const attempt = attemptIn(scene);
  return isByItem(attempt)
    ? []
    : [count(self, COUNTERS.spent, Math.min(attempt.spell.level, ppLeft(world, self)))];
}

export function goOff(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, said, extraLevels } = attemptIn(scene);
  const { item, self: onSelf } = detailsOf(spell);
  const targetIds = onSelf ? [self] : stillPresent(world, said.targets);
  const [roll] = rollsIn(scene.event);
  const text = `${item || world.name(self)} casts ${spell.name}${onTargets(world, self, targetIds)}.`;
  const total = roll && !roll.byHand ? roll.total : null;
  const flight = { casterId: self, spell, targetIds, total, extraLevels };
  const isFooled = said.aim === 'reflection';
  return [
    say(text, 'magic', rollsIn(scene.event)),
    ...pay(scene),
    isFooled
      ? say(`${spell.name} is aimed at a reflection, and fails.`)
      : travel.later({ flight, media: said.media }),
  ];
}
