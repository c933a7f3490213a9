import { attemptIn } from '../../engine/caster';
import { answerIn, rollsIn } from '../../engine/machine';
import { choiceQuestion, rollQuestion } from '../../engine/questions';
import { form } from '../../forms/form';
import { ask, say, type Consequence } from '../../model/consequence';
import { toldOfSpell } from '../../tracker/secrets';
import { onTargets, stillPresent, targetsInput } from '../../tracker/targets';
import {
  castingRoller,
  isUnwillingTouch,
  missingComponents,
  rollToCast,
  type Scene,
} from './attempt';
import { askInteraction } from './dispelling';

import { landing, resolveNatural20 } from './landing';
import { spendMagic } from './preparing';
import { detailsOf } from './sheet';

export function hasLostEveryTarget(scene: Scene): boolean {
  const { targetIds } = attemptIn(scene);
  const living = scene.event.world.living();
  return targetIds.length > 0 && !targetIds.some((id) => living.includes(id));
}

export function hasLostBothComponents(scene: Scene): boolean {
  const attempt = attemptIn(scene);
  const { world, self } = scene.event;
  return !attempt.forced && missingComponents(world, self, attempt).length === 2;
}

export function askNewTarget(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const heading = {
    title: `A new target for ${attemptIn(scene).spell.name}`,
    rule: 'preparation',
    hint: 'The old one is gone',
    cancelLabel: 'Hold the spell',
  };
  const inputs = form({ targets: targetsInput(world, self, true) });
  return [ask(choiceQuestion(heading, [{ id: 'cast', label: 'Cast' }], inputs))];
}

export function askCastingRoll(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const attempt = attemptIn(scene);

  const aim = `${attempt.spell.name}${onTargets(world, self, attempt.targetIds)}`;
  const heading = {
    title: isUnwillingTouch(attempt) ? 'Melee attack to touch' : 'Spell attack',
    rule: 'casting-roll',
    hint: aim,
    ...(!attempt.errant && { cancelLabel: 'Hold the spell' }),
  };
  return [ask(rollQuestion(heading, rollToCast(world, self, attempt)))];
}

export function reportFumble(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const text = `${world.name(self)} fumbles ${attemptIn(scene).spell.name}.`;
  return [say(text, 'danger', rollsIn(scene.event))];
}

export function miss(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { outcome, rolls } = answerIn(scene.event);
  const fate = outcome === 'dodged' ? 'is dodged' : 'misses';
  const text = `${world.name(self)}’s ${attemptIn(scene).spell.name} ${fate}.`;
  return [say(text, 'plain', rolls), ...spendMagic(scene)];
}

/** The spell goes off. What it does is no longer the caster's to lose, so steps take it from here. */
export function goOff(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const attempt = attemptIn(scene);
  const { spell, effectId } = attempt;
  const targetIds = stillPresent(world, attempt.targetIds);
  const [roll] = rollsIn(scene.event).filter(({ outcome }) =>
    ['success', 'natural-20'].includes(outcome ?? ''),
  );
  const isNatural20 = roll?.outcome === 'natural-20';
  const text = `${world.name(self)} casts ${spell.name}${onTargets(world, self, targetIds)}`;
  const announcement = say(text + (isNatural20 ? ': a natural 20!' : '.'), 'magic', roll && [roll]);

  const cast = { casterId: self, spell, targetIds };
  let effects = isNatural20 ? resolveNatural20(cast) : landing(world, cast);
  if (detailsOf(spell).interaction !== 'none' && !attempt.errant) {
    const missing = missingComponents(world, self, attempt).length;
    const kept = roll?.natural ?? (isNatural20 ? 20 : null);
    effects = askInteraction(world, { ...cast, effectId }, castingRoller(world, self, attempt), {
      missing,
      kept,
    });
  }
  return [
    toldOfSpell(announcement, world, self, 'casts', spell.name),
    ...spendMagic(scene),
    ...effects,
  ];
}
