// Which kinds of defence a creature has at all.

import type { World } from '../../../kernel/rules/world';
import { profileOf } from '../sheet/nature';

export function isImmune(world: World, id: string): boolean {
  return profileOf(world, id).immunities.size > 0;
}

export function isSwarm(world: World, id: string): boolean {
  return profileOf(world, id).words.includes('swarm');
}

export function isVulnerable(world: World, id: string): boolean {
  return profileOf(world, id).vulnerabilities.length > 0;
}

export function resists(world: World, id: string): boolean {
  return Object.keys(profileOf(world, id).resistances).length > 0;
}

export function reduces(world: World, id: string): boolean {
  return profileOf(world, id).damageReduction.length > 0;
}
