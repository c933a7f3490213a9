import { area } from '../../../actions/nodes/area';
import { LEFT_TO_YOU, manual } from '../../../actions/nodes/manual';
import { coverageOf } from '../../../actions/reading/findings';
import { perform } from '../../../actions/running/interpreter';
import { onTargets, stillPresent } from '../../../features/casting/targets';
import { provoking } from '../../../features/opportunities/openings';
import { spellForPlayers } from '../../../features/players/secrets';
import { passed, type Roll } from '../../../kernel/dice/roll';
import type { Performance } from '../../../kernel/model/action';
import {
  ask,
  type Consequence,
  forPlayers,
  logLine,
  raiseFact,
} from '../../../kernel/model/consequence';
import { rollsIn } from '../../../kernel/rules/machine';
import { rollQuestion } from '../../../kernel/rules/questions';
import type { World } from '../../../kernel/rules/world';
import { capitalised, counted } from '../../../kernel/text';
import { exertion } from '../sheet/dying';
import { grudges } from '../combat/compulsions';
import { holdsBrokenBy } from '../combat/fragile-holds';
import { sparesItsTargets, warded } from '../combat/warding';
import { unlessMiscast } from '../sheet/action-checks/miscasting';
import { powerFor } from '../sheet/casters';
import { concentrationCheck, uncentred } from '../sheet/checks';
import { metamagicText } from '../sheet/feats';
import { concentrationRoller } from '../sheet/rollers';
import { detailsOf, isSpellLike } from '../sheet/sheet';
import { performanceOf, type AimedSpell } from '../sheet/spells';
import { type Cast, casterContext, castIn, type Scene, toCaster } from './context';
import { risksTo } from './hindrances';
import { touchKindOf } from './provoking';

export function takesTime(scene: Scene): boolean {
  const { roundsLeft, held } = castIn(scene);
  return roundsLeft > 0 || held;
}

export function reportStart(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell, targetIds, roundsLeft } = castIn(scene);
  const does = takesTime(scene) ? 'starts casting' : 'casts';
  const text = `${world.name(self)} ${does} ${spell.name}${onTargets(world, self, targetIds)}.`;
  const detail = [
    capitalised(metamagicText(detailsOf(spell))),
    roundsLeft > 0 && `It lands in ${counted(roundsLeft, 'round')}`,
  ]
    .filter(Boolean)
    .join('. ');
  return [spellForPlayers(logLine(text, 'magic', [], detail), world, self, does, spell.name)];
}

/** Counterspellers answer the fact before the caster hears `proceed`. */
export function declare(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { spell } = castIn(scene);
  const isWatched = (): boolean =>
    world.living().some((other) => casterContext(world, other).watch?.opponentId === self);
  const beyondCountering = `${spell.name} is a spell-like ability, which cannot be countered.`;
  const declaration = isSpellLike(spell)
    ? isWatched()
      ? [logLine(beyondCountering)]
      : []
    : [raiseFact({ type: 'spellDeclared', id: self })];
  return [...declaration, toCaster(self, { type: 'proceed' })];
}

export function concentrationRolls(world: World, id: string, cast: Cast): Roll[] {
  const power = powerFor(world, id, cast.spell);
  return cast.strains
    .map((strain) => (cast.uncentred ? uncentred(strain) : strain))
    .map(({ dc, why, isInCombat }) =>
      concentrationCheck(
        concentrationRoller(world, id, power, isInCombat),
        dc,
        `DC ${dc} (${why})`,
      ),
    );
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
        forPlayers(
          logLine(`${world.name(self)} loses concentration, and ${name} with it.`, 'danger', rolls),
          [self],
          `${world.name(self)} loses the spell.`,
        ),
      ]
    : [logLine(`${world.name(self)} holds concentration.`, 'plain', rolls)];
}

export function reportLoss(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  return [logLine(`${world.name(self)}’s ${castIn(scene).spell.name} is lost.`, 'danger')];
}

export function reportLanding(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const { name } = castIn(scene).spell;
  return [
    spellForPlayers(
      logLine(`${world.name(self)}’s ${name} lands.`, 'magic'),
      world,
      self,
      'finishes casting',
      name,
    ),
  ];
}

/** A spell's action, behind all that can keep it from its targets. */
export function landingOf(world: World, id: string, cast: AimedSpell): Performance {
  const performance = warded(world, cast.spell, performanceOf(world, id, cast));
  return {
    ...performance,
    action: unlessMiscast(risksTo(world, id, cast.spell), performance.action),
  };
}

export function landSpell(scene: Scene): Consequence[] {
  const { world, self } = scene.event;
  const cast = castIn(scene);
  const { spell, targetIds, hasProvoked } = cast;
  const remaining = stillPresent(world, targetIds);
  if (targetIds.length > 0 && remaining.length === 0 && area.in(spell.action).length === 0)
    return [logLine(`${spell.name} has no target left.`)];
  const foeIds = remaining.filter((id) => world.sheet(id).side !== world.sheet(self).side);
  const isSilent = coverageOf(spell.action) === 'none' && manual.in(spell.action).length === 0;
  const { summary } = detailsOf(spell);
  const unknown = logLine(`${LEFT_TO_YOU}what ${spell.name} does.`, 'danger', [], summary);
  const landing = [perform(landingOf(world, self, { ...cast, targetIds: remaining }))];
  const isShot = !hasProvoked && remaining.length > 0 && touchKindOf(spell) === 'ranged';
  return [
    // Before it lands, or a spell that holds would break its own hold.
    ...(sparesItsTargets(spell.action) ? [] : holdsBrokenBy(world, self, remaining)),
    ...(isShot
      ? provoking(world, [{ id: self, does: 'makes a ranged touch attack' }], landing)
      : landing),
    ...(isSilent ? [unknown] : []),
    ...(foeIds.length > 0 ? [raiseFact({ type: 'attacked', id: self })] : []),
    // Only those who were confused before this very spell.
    ...grudges(world, self, foeIds),
    ...exertion(world, self),
  ];
}
