import { branchesOf, mapNodes } from '../../../actions/language/tree';
import { area } from '../../../actions/nodes/area';
import { after, check, checking, findCheck } from '../../../actions/nodes/check';
import { damage } from '../../../actions/nodes/damage';
import { effect } from '../../../actions/nodes/effect';
import { leftToGm } from '../../../actions/nodes/manual';
import { summon } from '../../../actions/nodes/summon';
import { tallyNode } from '../../../actions/nodes/tally';
import { targets } from '../../../actions/nodes/targets';
import { readSpell } from '../../../features/sheets/sheets';
import { PASS } from '../../../kernel/dice/roll';
import { type Input, one } from '../../../kernel/forms/form';
import type { Action, ActionNode } from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import { actsOnOthers } from '../../../kernel/model/effect';
import { oncePer } from '../../../kernel/once';
import type { World } from '../../../kernel/rules/world';
import { bookSpell, bookSpells } from '../content/spells';
import {
  BELIEVED,
  disbelieving,
  type Shadow,
  shadowing,
  takingHold,
} from '../sheet/action-checks/shadows';
import { detailsOf } from '../sheet/sheet';
import { identityOf } from './identity';

// The spell that a shadow evocation or conjuration turns into as it is cast.

/** A wizard's conjurations that neither create nor summon. */
const BEYOND_SHADOW = /teleport|dimension door|plane shift|planar binding|maze/i;

export const shadowIn = oncePer((action: Action) => findCheck(shadowing, action)?.terms ?? null);

export function copyInput(shadow: Shadow | null): Input<string> {
  const names = (shadow ? bookSpells() : [])
    .filter(({ school, name }) => school === shadow?.school && !BEYOND_SHADOW.test(name))
    .filter(({ levels }) => (levels().get('wizard') ?? Infinity) <= (shadow?.mostLevel ?? 0))
    .map(({ name }) => name)
    .sort();
  const options = [
    ...names.map((name) => ({ id: name, label: name })),
    { id: '', label: 'Another, played by hand' },
  ];
  return one('Copies', options, { initial: names.find((name) => name === shadow?.usual) ?? '' });
}

/** Nobody tries to see through a spell that only helps. */
function isResisted(action: Action): boolean {
  return (
    damage.in(action).length > 0 || check.in(action).some(({ check: id }) => id !== takingHold.id)
  );
}

function doubted(action: Action, percent: number, isKnown = false): Action {
  return isResisted(action)
    ? [checking(disbelieving, { percent, isKnown }, after(PASS, action))]
    : action;
}

function withBranches(node: ActionNode, change: (action: Action) => Action): ActionNode {
  const branches = branchesOf(node).map((branch) => ({ ...branch, action: change(branch.action) }));
  return { ...node, branches };
}

/** An effect that goes on hurting always takes hold, and hurts a disbeliever less. */
function shadowEffect(node: ActionNode, percent: number, chance: number): ActionNode {
  const { branches } = effect.schema.parse(node);
  if (branches.some(actsOnOthers)) return withBranches(node, (part) => doubted(part, percent));
  if (damage.in([node]).length === 0) return byChance(node, chance);
  const thin = withBranches(node, (part) => doubted(part, percent, true));
  return checking(takingHold, { chance: 100 }, after(BELIEVED, [node]), after(PASS, [thin]));
}

function byChance(node: ActionNode, chance: number): ActionNode {
  const on = { [BELIEVED]: 'full', [PASS]: 'full' } as const;
  return checking(takingHold, { chance }, { on, action: [node] });
}

function shadowOf(original: Action, { school, percent }: Shadow): Action {
  const isHarmless = school === 'evocation' && damage.in(original).length === 0;
  const chance = isHarmless ? 0 : percent;
  const action = mapNodes(original, (node) => {
    if (node.kind === effect.kind) return shadowEffect(node, percent, chance);
    if (node.kind === tallyNode.kind) return byChance(node, chance);
    return node.kind === area.kind ? withBranches(node, (part) => doubted(part, percent)) : node;
  });
  // An area asks for the save itself, as it acts.
  const isAimed = (node: ActionNode): boolean =>
    node.kind === targets.kind && node.who !== 'self' && area.in([node]).length === 0;
  const creature = `it has ${percent}% of its hit points and AC bonuses, and deals ${percent}% to one who disbelieves by a Will save`;
  return [
    ...action.map((node) =>
      isAimed(node) ? withBranches(node, (part) => doubted(part, percent)) : node,
    ),
    ...(summon.in(original).length > 0 ? [leftToGm(creature)] : []),
  ];
}

/** It has the reach and the steps of what it copies, and keeps its own level, cost and casting time. */
export function asCopyOf(world: World, spell: Spell, name: string): Spell {
  const shadow = shadowIn(spell.action);
  const values = shadow && bookSpell(name)?.values();
  if (!shadow || !values) return spell;
  const original = { ...spell, ...readSpell(world.ruleset, values) };
  const { range, feet, area: isArea, shape, across, spreads, descriptors } = detailsOf(original);
  const reach = { range, feet, area: isArea, shape, across, spreads };
  return {
    ...spell,
    name: `${spell.name} (${name.toLowerCase()})`,
    details: { ...spell.details, ...reach, descriptors, countsAs: identityOf(spell) },
    action: shadowOf(original.action, shadow),
  };
}
