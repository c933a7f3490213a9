import { aimNow, reportAim } from '../../../features/areas/spell-area';
import { attemptIn } from '../../../features/casting/caster';
import { areAllGone, newTargetQuestion } from '../../../features/casting/targets';
import { without, type Form } from '../../../kernel/forms/form';
import { ask, type Consequence } from '../../../kernel/model/consequence';
import { answerIn } from '../../../kernel/rules/machine';
import type { World } from '../../../kernel/rules/world';
import type { Attempt, Scene } from './attempt';
import { circumstancesForm, type Circumstances } from './circumstances';

/** A spell that was aimed at an area, with whoever is in it by now. */
export function followedArea(
  world: World,
  { said, ground }: Attempt,
): Pick<Attempt, 'said' | 'ground'> {
  const { targetIds, ...moved } = aimNow(world, { targetIds: said.targets, ground });
  return { ...moved, said: { ...said, targets: targetIds } };
}

export function reportArea(scene: Scene): Consequence[] {
  const { spell, said, ground } = attemptIn(scene);
  return reportAim(scene.event.world, spell.name, { targetIds: said.targets, ground });
}

// A spell whose targets have all died or left is aimed afresh.

export function hasLostEveryTarget(scene: Scene): boolean {
  const { world } = scene.event;
  return areAllGone(world, followedArea(world, attemptIn(scene)).said.targets);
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
