import { actsOnTheDead } from '../../actions/nodes/if';
import type { Option } from '../../kernel/forms/field';
import { many, type Form, type Input } from '../../kernel/forms/form';
import type { Action } from '../../kernel/model/action';
import type { Question } from '../../kernel/model/question';
import { combatantOptions, NOBODY, opponentOptions } from '../../kernel/rules/offer';
import { choiceQuestion } from '../../kernel/rules/questions';
import type { World } from '../../kernel/rules/world';
import { listed } from '../../kernel/text';
import { feetApart } from '../map/survey';

function creaturesAround(world: World, id: string): readonly Option[] {
  const withDistance = (option: Option): Option => {
    const feet = feetApart(world, id, option.id);
    return feet === null ? option : { ...option, detail: `${feet} ft` };
  };
  return [
    ...opponentOptions(world, id).map(withDistance),
    ...combatantOptions(world, [id], world.sheet(id).side),
  ];
}

/** A spell that would be wasted without a target is aimed at nobody only if the GM says so. */
export function targetOptions(world: World, id: string, required: boolean): Option[] {
  // Each of a caster's spells lists the same creatures.
  const creatures = world.remembered(`targets of ${id}`, () => creaturesAround(world, id));
  return [...creatures, ...(required ? [{ id: NOBODY, label: 'Nobody' }] : [])];
}

/** Goes under the key `targets`, which the palette fills from names. */
export function targetsInput(world: World, id: string, required: boolean): Input<string[]> {
  return many('Targets', targetOptions(world, id, required), { required });
}

/** The same for a spell, which can be one that reaches the dead. */
export function spellTargetsInput(
  world: World,
  id: string,
  action: Action,
  required: boolean,
): Input<string[]> {
  if (!actsOnTheDead(action)) return targetsInput(world, id, required);
  const dead = world.encounter.order
    .map((place) => place.id)
    .filter((other) => world.isPresent(other) && world.health(other).state === 'dead')
    .map((other) => ({ id: other, label: world.name(other), detail: 'dead' }));
  return many('Targets', [...dead, ...targetOptions(world, id, required)], { required });
}

export function stillPresent(world: World, ids: readonly string[]): string[] {
  return ids.filter((id) => world.isPresent(id) && !world.isAway(id));
}

/** A spell that was some time on its way passes over those who have died or left. */
export function stillLiving(world: World, ids: readonly string[]): string[] {
  return stillPresent(world, ids).filter((id) => world.health(id).state !== 'dead');
}

export function areAllGone(world: World, targetIds: readonly string[]): boolean {
  return targetIds.some((id) => id !== NOBODY) && stillLiving(world, targetIds).length === 0;
}

/** Without a `chooserId`, the GM picks. */
export function newTargetQuestion(
  chooserId: string | null,
  spellName: string,
  { hint = 'The old one is gone', cancelLabel }: { hint?: string; cancelLabel: string },
  inputs: Form<unknown>,
): Question {
  const heading = {
    title: `A new target for ${spellName}`,
    rule: 'preparation',
    hint,
    cancelLabel,
    forPlayer: { id: chooserId, fieldKeys: ['targets'] },
  };
  return choiceQuestion(heading, [{ id: 'cast', label: 'Cast' }], inputs);
}

/** " on Ash and Birch", or nothing if the spell is on nobody but its caster. */
export function onTargets(world: World, casterId: string, ids: readonly string[]): string {
  const present = stillPresent(world, ids);
  if (present.every((id) => id === casterId)) return '';
  return ` on ${listed(present.map((id) => world.name(id)))}`;
}
