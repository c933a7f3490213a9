// What magical darkness hides, and from whom.

import type { Sheet } from '../../../kernel/model/combatant';
import { oncePer } from '../../../kernel/once';
import type { World } from '../../../kernel/rules/world';
import { lentTo } from './lent';
import { profileOf } from './nature';
import { sheetForm } from './sheet';

/** In percent. */
export const GLOOM_MISS_CHANCES = { dim: 20, dark: 50, supernatural: 50 };
export type Gloom = keyof typeof GLOOM_MISS_CHANCES;

const KINDS_WITH_DARKVISION = [
  'aberration',
  'construct',
  'dragon',
  'magical beast',
  'monstrous humanoid',
  'outsider',
  'undead',
  'vermin',
  'dwarf',
  'goblinoid',
  'orc',
];

/** A sheet has no line for senses, so they are looked for in its stat block and among its defences. */
const sensesOf = oncePer(({ statBlock, stats }: Sheet) => {
  const [senses = ''] = /\bsenses\b.*/i.exec(statBlock) ?? [];
  return `${senses}; ${sheetForm.read(stats).defences}`;
});

function seesThrough(world: World, id: string, gloom: Gloom): boolean {
  const senses = sensesOf(world.sheet(id));
  if (/see in darkness|blindsight|true seeing/i.test(senses)) return true;
  if (lentTo(world, id, 'sees').includes('truly')) return true;
  if (gloom === 'supernatural') return false;
  return (
    /darkvision|light (?:blindness|sensitivity)/i.test(senses) ||
    lentTo(world, id, 'hasDarkvision').length > 0 ||
    profileOf(world, id).words.some((word) => KINDS_WITH_DARKVISION.includes(word))
  );
}

function isVeiledFrom(world: World, id: string, onlookerId: string): boolean {
  return world
    .effectsOn(id)
    .some(
      ({ marks, within }) =>
        marks?.isVeiled && !world.effectsOn(onlookerId).some((other) => other.within === within),
    );
}

/** The miss chance that the light where a target stands gives it against this attacker. */
export function gloomBetween(world: World, attackerId: string, targetId: string): number {
  if (world.effectsOn(targetId).length === 0 || !world.find('sheet', attackerId)) return 0;
  if (isVeiledFrom(world, targetId, attackerId)) return GLOOM_MISS_CHANCES.dark;
  if (lentTo(world, targetId, 'isInDaylight').length > 0) return 0;
  const hiding = lentTo(world, targetId, 'gloom').filter(
    (gloom) => !seesThrough(world, attackerId, gloom),
  );
  return Math.max(0, ...hiding.map((gloom) => GLOOM_MISS_CHANCES[gloom]));
}
