import { penalty } from '../../../actions/numbers/bonuses';
import { perform } from '../../../actions/running/interpreter';
import { attemptIn } from '../../../features/casting/caster';
import { onTargets, stillLiving } from '../../../features/casting/targets';
import { spellForPlayers } from '../../../features/players/secrets';
import type { Modifier } from '../../../kernel/dice/roll';
import { ask, count, impose, logLine, type Consequence } from '../../../kernel/model/consequence';
import { answerIn, rollsIn } from '../../../kernel/rules/machine';
import { rollQuestion } from '../../../kernel/rules/questions';
import { rowOf } from '../../../kernel/rules/tables';
import { masteryRows } from '../sheet/checks';
import type { Failure } from '../sheet/failure-tables';
import { settingsOf } from '../sheet/settings';
import { COUNTERS, detailsOf, ppLeft } from '../sheet/sheet';
import { forThisRound } from '../sheet/timers';
import { isByItem, type Attempt, type Scene } from './attempt';
import { failureQuestion, failureRows, sufferFailure } from './failure';
import { HURDLES, masteryIn, type Hurdle, type HurdleName } from './hurdles';
import { quicknessAgainst } from './modifiers';
import { performanceOf } from './performance';

const DELAY_PENALTY = 90;

/** A line about the caster and the spell in hand. With `does`, the players are told that much of it. */
export function report(
  write: (caster: string, attempt: Attempt) => string,
  does?: string,
): (scene: Scene) => Consequence[] {
  return (scene) => {
    const { world, self } = scene.event;
    const attempt = attemptIn(scene);
    const line = logLine(write(world.name(self), attempt), 'magic', rollsIn(scene.event));
    return [does ? spellForPlayers(line, world, self, does, attempt.spell.name) : line];
  };
}

function hurdleIn(scene: Scene, name: HurdleName): Hurdle {
  return HURDLES[name](scene.event.world, scene.event.self, attemptIn(scene));
}

/** What the answer to a roll adds on the failure table, if it leads there. */
export function failureAfter(scene: Scene, name: HurdleName): Modifier | null {
  return hurdleIn(scene, name).failure(answerIn(scene.event).outcome);
}

export function askSilent(scene: Scene): Consequence[] {
  const heading = {
    title: 'Without words or gestures',
    rule: 'silent',
    cancelLabel: 'Waive the roll',
  };
  return [ask(rollQuestion(heading, hurdleIn(scene, 'silent').roll))];
}

export function askRisk(scene: Scene): Consequence[] {
  const heading = {
    title: 'Extraordinary spell failure',
    rule: 'risk',
    cancelLabel: 'Waive the roll',
  };
  return [ask(rollQuestion(heading, hurdleIn(scene, 'risk').roll))];
}

export function askMastery(scene: Scene): Consequence[] {
  const heading = { title: 'Spell mastery', rule: 'mastery', cancelLabel: 'Cast it plainly' };
  return [ask(rollQuestion(heading, hurdleIn(scene, 'mastery').roll))];
}

export function masteryResult(scene: Scene): ReturnType<typeof masteryRows>[number] {
  const mastery = masteryIn(scene.event.world, scene.event.self, attemptIn(scene));
  return rowOf(masteryRows(mastery?.skill === 'duration'), answerIn(scene.event).outcome);
}

export function reportMastery(scene: Scene): Consequence[] {
  const { name } = attemptIn(scene).spell;
  const { levels, from } = masteryResult(scene);
  const shape = (from ?? 0) > 100 ? 'takes its modified form' : 'keeps its usual form';
  return [
    logLine(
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

  const { roll } = hurdleIn(scene, 'casting');
  const hint = `${spell.name}${onTargets(world, self, stillLiving(world, said.targets))}${fumbleUpTo > 0 ? `. A first die of ${fumbleUpTo} or less fumbles` : ''}`;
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
export function strainForARound({ event: { world, self } }: Scene): Consequence[] {
  const thisRound = forThisRound(world, 'Casting a late spell');
  const plan = {
    ...thisRound,
    origin: 'law.lateSpell',
    bonuses: penalty(DELAY_PENALTY, 'actions'),
  };
  const text = `${world.name(self)} is at −${DELAY_PENALTY} this round, for all but the spell.`;
  return [impose(plan, [self]), logLine(text)];
}

export function pay(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const attempt = attemptIn(scene);
  if (isByItem(attempt)) return [];
  const [{ name, level }, left] = [attempt.spell, ppLeft(world, self)];
  const shortfall = `${world.name(self)} has only ${left} of the ${level} PP that ${name} costs.`;
  return [
    ...(left < level ? [logLine(shortfall, 'danger')] : []),
    count(self, COUNTERS.spent, Math.min(level, left)),
  ];
}

export function goOff(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, said, ground, extraLevels } = attemptIn(scene);
  const { item, self: onSelf } = detailsOf(spell);
  const targetIds = onSelf ? [self] : stillLiving(world, said.targets);
  const [roll] = rollsIn(scene.event);
  const text = `${item || world.name(self)} casts ${spell.name}${onTargets(world, self, targetIds)}.`;
  const total =
    roll && !roll.byHand ? roll.total + quicknessAgainst(world, spell, targetIds[0]) : null;
  const launch = { casterId: self, spell, targetIds, ground, total, extraLevels };
  const isFooled = said.aim === 'reflection';
  return [
    spellForPlayers(logLine(text, 'magic', rollsIn(scene.event)), world, self, 'casts', spell.name),
    ...pay(scene),
    isFooled
      ? logLine(`${spell.name} is aimed at a reflection, and fails.`)
      : perform(performanceOf(world, launch, said.media)),
  ];
}
