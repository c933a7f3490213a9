import { z } from 'zod';
import { damage } from '../../../actions/nodes/damage';
import { type Input, labelled, one, optionalWhole, whole } from '../../../kernel/forms/form';
import { questionForm } from '../../../kernel/forms/question-form';
import { type Consequence, CONTINUOUS } from '../../../kernel/model/consequence';
import type { Effect } from '../../../kernel/model/effect';
import type { Fact } from '../../../kernel/model/fact';
import { choiceQuestion, CONFIRM } from '../../../kernel/rules/questions';
import { defineStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { heldBy, holding } from '../combat/grapple';
import { cmbOf, knowsManeuvers } from '../sheet/maneuver-numbers';
import { type Cause, type MOTION, STRAINS, type WEATHER } from '../sheet/checks';
import { casterContext, toCaster } from './context';

/** What the GM knows of the surroundings and the sheet does not. */
interface Surroundings {
  continuous: number | null;
  spellDc: number | null;
  motion: keyof typeof MOTION | 'none';
  weather: keyof typeof WEATHER | 'none';
}

export function surroundingsInputs(section?: string): {
  [Key in keyof Surroundings]: Input<Surroundings[Key]>;
} {
  const more = { ...(section && { section }), isRuling: true };
  const motions = {
    none: 'None',
    vigorous: 'Vigorous',
    violent: 'Violent',
    extreme: 'Extremely violent',
  };
  const weathers = {
    none: 'None',
    rain: 'Wind with rain or sleet',
    hail: 'Wind with hail or debris',
  };
  return {
    continuous: optionalWhole('Continuous damage', [1, 999], more),
    spellDc: optionalWhole('DC of a distracting spell', [1, 99], more),
    motion: one('Motion', labelled(motions), more),
    weather: one('Weather', labelled(weathers), more),
  };
}

export function causesIn({ continuous, spellDc, motion, weather }: Surroundings): Cause[] {
  return [
    continuous !== null && STRAINS.continuous(continuous),
    spellDc !== null && STRAINS.spell(spellDc),
    motion !== 'none' && STRAINS.motion(motion),
    weather !== 'none' && STRAINS.weather(weather),
  ].filter((cause) => cause !== false);
}

/** The check goes by what the source last dealt, which no effect keeps. */
export function ongoingDamageLines(world: World, id: string): string[] {
  const hurtsEachTurn = ({ triggers }: Effect): boolean =>
    triggers?.list.some(({ on, action }) => /turn/i.test(on) && damage.in(action).length > 0) ??
    false;
  return world
    .effectsOn(id)
    .filter((effect) => !effect.area && hurtsEachTurn(effect))
    .map(
      ({ name }) => `${name} calls for concentration: enter what it last dealt under Distractions`,
    );
}

export function cmbInput(initial = 0): Input<number> {
  return whole('Grappler’s CMB', initial, [-99, 999], { isRuling: true });
}

/** That of the other one in the grapple, if the app knows who that is. */
export function grapplersBonus(world: World, id: string): number | null {
  const otherId = heldBy(world, id) ?? holding(world, id)[0];
  return otherId && world.isPresent(otherId) && knowsManeuvers(world, otherId, 'cmb')
    ? cmbOf(world, otherId, 'grapple').total
    : null;
}

export function isHeldFast(world: World, id: string): boolean {
  return world.hasCondition(id, 'grappled') || world.hasCondition(id, 'pinned');
}

/** Tests the concentration of a combatant who has a spell under way. */
export function strain(world: World, id: string, ...causes: Cause[]): Consequence[] {
  const { cast } = casterContext(world, id);
  if (!cast || causes.length === 0) return [];
  return [toCaster(id, { type: 'strained', strains: causes.map((cause) => cause(cast.level)) })];
}

const grappleForm = questionForm({ cmb: cmbInput() });

export const takeGrapple = defineStep('edrilia.takeGrapple', z.string(), (world, id, { values }) =>
  strain(world, id, STRAINS.grappled(grappleForm.read(values).cmb)),
);

export function strainFrom(world: World, fact: Fact): Consequence[] {
  const { id } = fact;
  if (!casterContext(world, id).cast) return [];
  if (fact.type === 'damaged' && fact.amount > 0) {
    return strain(
      world,
      id,
      (fact.traits.includes(CONTINUOUS) ? STRAINS.continuous : STRAINS.injured)(fact.amount),
    );
  }
  if (fact.type === 'disturbed') return strain(world, id, STRAINS.spell(fact.dc));
  if (fact.type !== 'conditionGained') return [];
  if (fact.condition === 'entangled') return strain(world, id, STRAINS.entangled());
  if (fact.condition !== 'grappled' && fact.condition !== 'pinned') return [];
  const cmb = grapplersBonus(world, id);
  if (cmb !== null) return strain(world, id, STRAINS.grappled(cmb));
  const heading = {
    title: `${world.name(id)} is grabbed while casting`,
    rule: 'concentration',
    cancelLabel: 'Waive the check',
  };
  return [takeGrapple.after(choiceQuestion(heading, CONFIRM, grappleForm.asked()), id)];
}
