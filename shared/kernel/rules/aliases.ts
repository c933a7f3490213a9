import { baseName } from '../text';
import type { World } from './world';

/** What the players call a spell that they have not identified. */
export const UNKNOWN_SPELL = 'something';

/** What the players call someone. A copy keeps its number. */
export function nameForPlayers(world: World, id: string): string {
  const [name, alias] = [world.name(id), world.find('sheet', id)?.alias];
  return alias ? alias + name.slice(baseName(name).length) : name;
}

/** A text that names these combatants, with each alias in the place of its name. */
export function withAliases(world: World, text: string, ids: readonly string[]): string {
  return renamed(text, new Map(ids.map((id) => [world.name(id), nameForPlayers(world, id)])));
}

/** Replaces whole names only. */
export function renamed(text: string, newNames: ReadonlyMap<string, string>): string {
  const aliases = new Map(newNames);
  if ([...aliases].every(([name, alias]) => name === alias)) return text;
  // An alias stands for itself, so that one which holds the name is not replaced twice.
  for (const alias of [...aliases.values()]) if (!aliases.has(alias)) aliases.set(alias, alias);
  const names = [...aliases.keys()].sort((first, second) => second.length - first.length);
  const anyName = new RegExp(
    `(?<![\\p{L}\\d])(?:${names.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|')})(?![\\p{L}\\d])`,
    'gu',
  );
  return text.replace(anyName, (name) => aliases.get(name) ?? name);
}
