import { perform } from '../../actions/interpreter';
import { passed, type Roll } from '../../dice/roll';
import { rollsIn } from '../../engine/machine';
import { rollQuestion } from '../../engine/questions';
import type { World } from '../../engine/world';
import { ask, say, tell, told, type Consequence } from '../../model/consequence';
import { counted } from '../../text';
import { toldOfSpell } from '../../tracker/secrets';
import { onTargets, stillPresent } from '../../tracker/targets';
import { powerFor } from './casters';
import { concentrationCheck, uncentred } from './checks';
import { castIn, toCaster, type Cast, type Scene } from './context';
import { performanceOf } from './spells';
import { concentrationRoller } from './rollers';
import { isSpellLike } from './sheet';

export function takesTime(scene: Scene): boolean {
  const { roundsLeft, held } = castIn(scene);
  return roundsLeft > 0 || held;
}

export function reportStart(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, targetIds, roundsLeft } = castIn(scene);
  const does = takesTime(scene) ? 'starts casting' : 'casts';
  const text = `${world.name(self)} ${does} ${spell.name}${onTargets(world, self, targetIds)}.`;
  const detail = roundsLeft > 0 ? `It lands in ${counted(roundsLeft, 'round')}` : undefined;
  return [toldOfSpell(say(text, 'magic', [], detail), world, self, does, spell.name)];
}

/** Counterspellers answer the fact before the caster hears `proceed`. */
export function declare(scene: Scene): Consequence[] {
  const { self } = scene.event;
  const declaration = isSpellLike(castIn(scene).spell)
    ? []
    : [tell({ type: 'spellDeclared', id: self })];
  return [...declaration, toCaster(self, { type: 'proceed' })];
}

export function concentrationRolls(world: World, id: string, cast: Cast): Roll[] {
  const roller = concentrationRoller(world, id, powerFor(world, id, cast.spell));
  return cast.strains
    .map((strain) => (cast.uncentred ? uncentred(strain) : strain))
    .map(({ dc, why }) => concentrationCheck(roller, dc, `DC ${dc} (${why})`));
}

export function askConcentration(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const cast = castIn(scene);
  const rolls = concentrationRolls(world, self, cast);
  const heading = {
    title: 'Concentration',
    rule: 'concentration',
    hint: `A failure loses ${cast.spell.name} and its cost`,
    cancelLabel: 'Waive the check',
  };
  return [ask(rollQuestion(heading, ...rolls))];
}

export function concentrationFails({ event }: Scene): boolean {
  return !rollsIn(event).every(passed);
}

export function reportConcentration(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { name } = castIn(scene).spell;
  const rolls = rollsIn(scene.event);
  return concentrationFails(scene)
    ? [
        told(
          say(`${world.name(self)} loses concentration, and ${name} with it.`, 'danger', rolls),
          [self],
          `${world.name(self)} loses the spell.`,
        ),
      ]
    : [say(`${world.name(self)} holds concentration.`, 'plain', rolls)];
}

export function reportLoss(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  return [say(`${world.name(self)}’s ${castIn(scene).spell.name} is lost.`, 'danger')];
}

export function reportLanding(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { name } = castIn(scene).spell;
  return [
    toldOfSpell(
      say(`${world.name(self)}’s ${name} lands.`, 'magic'),
      world,
      self,
      'finishes casting',
      name,
    ),
  ];
}

export function landSpell(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, targetIds, effectId } = castIn(scene);
  const remaining = stillPresent(world, targetIds);
  if (targetIds.length > 0 && remaining.length === 0)
    return [say(`${spell.name} has no target left.`)];
  return [perform(performanceOf(world, self, { spell, targetIds: remaining, effectId }))];
}
