import { attemptIn } from '../../../features/casting/caster';
import { areAllGone, newTargetQuestion } from '../../../features/casting/targets';
import { without, type Form } from '../../../kernel/forms/form';
import { ask, type Consequence } from '../../../kernel/model/consequence';
import { answerIn } from '../../../kernel/rules/machine';
import type { Scene } from './attempt';
import { circumstancesForm, type Circumstances } from './circumstances';

// A spell whose targets have all died or left is aimed afresh.

export function hasLostEveryTarget(scene: Scene): boolean {
  return areAllGone(scene.event.world, attemptIn(scene).said.targets);
}

/** What was said of the old target, such as its range and cover, is asked again. */
function aimForm(scene: Scene): Form<Circumstances> {
  const { world, self } = scene.event;
  const ofTheCaster = { hands: true, noVocals: true, noSymbol: true, silent: true, mastery: true };
  return without(circumstancesForm(world, self, attemptIn(scene).spell, 1), ofTheCaster);
}

export function askNewTarget(cancelLabel: string): (scene: Scene) => Consequence[] {
  return (scene) => [
    ask(
      newTargetQuestion(
        scene.event.self,
        attemptIn(scene).spell.name,
        { cancelLabel },
        aimForm(scene),
      ),
    ),
  ];
}

export function aimedAsAnswered(scene: Scene): Circumstances {
  const { early, hands, noVocals, noSymbol, silent, mastery } = attemptIn(scene).said;
  const aim = aimForm(scene).read(answerIn(scene.event).values);
  return { ...aim, early, hands, noVocals, noSymbol, silent, mastery };
}
