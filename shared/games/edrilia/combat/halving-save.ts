import type { Roll } from '../../../kernel/dice/roll';
import type { Strike } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { comparable } from '../../../kernel/text';
import type { Save } from '../sheet/sheet';
import { special } from './specials';
import { dealsHitPoints } from './weapon-damage';

// An attack whose own damage allows a save: "corrupting touch +6 (7d6, Fort. DC 18 half)".

const FOR_HALF =
  /^(?:dc (\d+) )?(fort|will)(?:itude)?\.?(?: save)?(?: dc (\d+))?(?: for)? hal(?:f|ves)(?: damage)?$/i;

/** Only straight after the attack's dice, where it can mean nothing else. */
export function halvingSaveOf(
  world: World,
  { attackerId, attack }: Strike,
): { printed: string; save: Save; dc: number } | null {
  const [printed, before, stem = '', after] = FOR_HALF.exec(attack.extras[0] ?? '') ?? [];
  if (!printed || !dealsHitPoints(attack)) return null;
  const told = special(world, attackerId, comparable(attack.name).replaceAll(' ', '-'));
  const dc = Number(before ?? after ?? told?.save?.dc);
  return dc ? { printed, save: comparable(stem) === 'will' ? 'will' : 'fortitude', dc } : null;
}

export function saveForHalf(world: World, strike: Strike): Roll | null {
  const halving = halvingSaveOf(world, strike);
  return halving && world.ruleset.saveRoll(world, strike.targetId, halving.save, halving.dc, []);
}
