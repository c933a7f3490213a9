import { perform } from '../../../actions/running/interpreter';
import { reportAim } from '../../../features/areas/spell-area';
import { attemptIn } from '../../../features/casting/caster';
import {
  areAllGone,
  newTargetQuestion,
  onTargets,
  stillLiving,
  targetOptions,
} from '../../../features/casting/targets';
import { spellForPlayers } from '../../../features/players/secrets';
import { many } from '../../../kernel/forms/form';
import { questionForm } from '../../../kernel/forms/question-form';
import { ask, logLine, type Consequence } from '../../../kernel/model/consequence';
import { answerIn, rollsIn } from '../../../kernel/rules/machine';
import { rollQuestion } from '../../../kernel/rules/questions';
import type { World } from '../../../kernel/rules/world';
import { worksOnSpells } from '../combat/dispelling';
import { isUnwillingTouch, rollToCast, type Attempt, type Scene } from './attempt';
import { lacksSince, type Lack } from './needs';
import { overcomingPerformance, performanceOf } from './performance';
import { spendMagic } from './preparing';

const CANNOT_FINISH: Partial<Record<Lack['need'], string>> = {
  magic: 'has no Magic to finish with',
  components: 'has neither focus nor voice to finish with',
  sight: 'cannot see the target to finish',
};

function lacksIn(scene: Scene): Lack[] {
  return lacksSince(scene.event.world, scene.event.self, attemptIn(scene));
}

function reachProblemIn(scene: Scene): string | undefined {
  return lacksIn(scene).find(({ need }) => need === 'reach')?.reason;
}

export function cannotFinish(scene: Scene): boolean {
  return lacksIn(scene).some(({ need }) => need in CANNOT_FINISH);
}

export function reportCannotFinish(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const words = lacksIn(scene).flatMap(({ need }) => CANNOT_FINISH[need] ?? []);
  return words.map((lack) => logLine(`${world.name(self)} ${lack}.`));
}

export function reportArea(scene: Scene): Consequence[] {
  const attempt = attemptIn(scene);
  return reportAim(scene.event.world, attempt.spell.name, attempt);
}

export function needsNewTarget(scene: Scene): boolean {
  const areGone = areAllGone(scene.event.world, attemptIn(scene).targetIds);
  return areGone || reachProblemIn(scene) !== undefined;
}

/** Only a spell that took some preparing has progress to keep. */
function holdingBackLabel({ needed }: Attempt): string {
  return needed > 1 ? 'Hold the spell' : 'Drop the spell';
}

const newTargetForm = questionForm({ targets: many('Targets', [], { required: true }) });

export function askNewTarget(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const attempt = attemptIn(scene);
  const problem = reachProblemIn(scene);
  const words = {
    cancelLabel: holdingBackLabel(attempt),
    ...(problem && { hint: `${problem}. Picking them again waives that` }),
  };
  const inputs = newTargetForm.asked({ targets: { options: targetOptions(world, self, true) } });
  // Picking someone out of reach waives the range, which is for the GM to do.
  return [ask(newTargetQuestion(problem ? null : self, attempt.spell.name, words, inputs))];
}

/** The GM picks with the distances in view, so the map has no more to say. */
export function aimedAt(scene: Scene, ids: readonly string[]): Partial<Attempt> {
  return {
    targetIds: stillLiving(scene.event.world, ids),
    ground: undefined,
    waived: [...(attemptIn(scene).waived ?? []), 'reach'],
  };
}

export function aimedAsAnswered(scene: Scene): Partial<Attempt> {
  return aimedAt(scene, newTargetForm.read(answerIn(scene.event).values).targets);
}

/** "Lance on Brute". */
function aimIn(scene: Scene): string {
  const { world, self } = scene.event;
  const { spell, targetIds } = attemptIn(scene);
  return `${spell.name}${onTargets(world, self, stillLiving(world, targetIds))}`;
}

export function askCastingRoll(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const attempt = attemptIn(scene);
  const heading = {
    title: isUnwillingTouch(attempt) ? 'Melee attack to touch' : 'Spell attack',
    rule: 'casting-roll',
    hint: aimIn(scene),
    cancelLabel: attempt.errant ? 'Let it miss' : holdingBackLabel(attempt),
  };
  return [ask(rollQuestion(heading, rollToCast(world, self, attempt)))];
}

export function reportFumble(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const text = `${world.name(self)} fumbles ${attemptIn(scene).spell.name}.`;
  return [logLine(text, 'danger', rollsIn(scene.event))];
}

export function miss(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { outcome, rolls } = answerIn(scene.event);
  const fate = outcome === 'dodged' ? 'is dodged' : 'misses';
  const { name } = attemptIn(scene).spell;
  const line = logLine(`${world.name(self)}’s ${aimIn(scene)} ${fate}.`, 'plain', rolls);
  return [spellForPlayers(line, world, self, 'misses with', name), ...spendMagic(scene)];
}

/** An errant spell works on whomever it finds: on the spell it was meant for, or else on their newest. */
function workOnSpell(
  world: World,
  casterId: string,
  attempt: Attempt,
  kept: number | null,
): Consequence[] {
  const workOn = (effectId: string): Consequence =>
    perform(overcomingPerformance(world, casterId, { ...attempt, effectId }, kept));
  if (!attempt.errant) return [workOn(attempt.effectId)];
  const {
    spell,
    targetIds: [victimId = ''],
  } = attempt;
  const borne = world.effectsOn(victimId).filter((effect) => effect.spell !== null);
  const effect = borne.find(({ id }) => id === attempt.effectId) ?? borne.at(-1);
  if (!effect)
    return [logLine(`${spell.name} finds no spell on ${world.name(victimId)} to work on.`)];
  return [
    logLine(`${spell.name} finds ${effect.name} on ${world.name(victimId)}.`, 'magic'),
    workOn(effect.id),
  ];
}

/** The spell goes off. What it does is no longer the caster's to lose, so its action takes it from here. */
export function goOff(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const attempt = attemptIn(scene);
  const { spell } = attempt;
  const targetIds = stillLiving(world, attempt.targetIds);
  const [roll] = rollsIn(scene.event).filter(({ outcome }) =>
    ['success', 'natural-20'].includes(outcome ?? ''),
  );
  const isNatural20 = roll?.outcome === 'natural-20';
  const text = `${world.name(self)} casts ${spell.name}${onTargets(world, self, targetIds)}`;
  const announcement = logLine(
    text + (isNatural20 ? ': a natural 20!' : '.'),
    'magic',
    roll && [roll],
  );

  const kept = roll?.natural ?? (isNatural20 ? 20 : null);
  const effects = worksOnSpells(spell)
    ? workOnSpell(world, self, { ...attempt, targetIds }, kept)
    : [perform(performanceOf(world, self, { ...attempt, targetIds }, isNatural20))];
  return [
    spellForPlayers(announcement, world, self, 'casts', spell.name),
    ...spendMagic(scene),
    ...effects,
  ];
}
