import { aimNow, reportAim } from '../../../features/areas/spell-area';
import { attemptIn } from '../../../features/casting/caster';
import { areAllGone, newTargetQuestion, stillLiving } from '../../../features/casting/targets';
import { reachProblem } from '../../../features/map/reach';
import { without, type Form } from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import { ask, type Consequence } from '../../../kernel/model/consequence';
import { answerIn } from '../../../kernel/rules/machine';
import type { World } from '../../../kernel/rules/world';
import { areaOf, detailsOf } from '../sheet/sheet';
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

/** Any other spell passes, if the caster knows where its target is. An area can reach round a corner. */
export function isStoppedByWalls(spell: Spell): boolean {
  return detailsOf(spell).kind === 'elemental' && areaOf(spell) === undefined;
}

/** A spell that goes off as it is begun has just had its walls checked by the cast form. */
function wallInTheWay(scene: Scene): string | undefined {
  const { world, self, type } = scene.event;
  const { spell, said } = attemptIn(scene);
  if (type !== 'turnStarted' || !isStoppedByWalls(spell)) return undefined;
  return stillLiving(world, said.targets).flatMap(
    (targetId) => reachProblem(world, self, targetId, { feet: null }) ?? [],
  )[0];
}

export function needsNewTarget(scene: Scene): boolean {
  const { world } = scene.event;
  const areGone = areAllGone(world, followedArea(world, attemptIn(scene)).said.targets);
  return areGone || wallInTheWay(scene) !== undefined;
}

/** What was said of the old target, such as its range and cover, is asked again. */
function aimForm(scene: Scene): Form<Circumstances> {
  const { world, self } = scene.event;
  const ofTheCaster = { hands: true, noVocals: true, noSymbol: true, silent: true, mastery: true };
  return without(circumstancesForm(world, self, attemptIn(scene).spell, 1), ofTheCaster);
}

export function askNewTarget(cancelLabel: string): (scene: Scene) => Consequence[] {
  return (scene) => {
    const wall = wallInTheWay(scene);
    const words = { cancelLabel, ...(wall && { hint: `${wall}. Picking them again waives that` }) };
    // Only the GM can waive a wall.
    const chooserId = wall ? null : scene.event.self;
    return [ask(newTargetQuestion(chooserId, attemptIn(scene).spell.name, words, aimForm(scene)))];
  };
}

export function aimedAsAnswered(scene: Scene): Circumstances {
  const { early, hands, noVocals, noSymbol, silent, mastery } = attemptIn(scene).said;
  const aim = aimForm(scene).read(answerIn(scene.event).values);
  return { ...aim, early, hands, noVocals, noSymbol, silent, mastery };
}
