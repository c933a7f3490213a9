import type { Values } from '../../../forms/field';
import { levelsIn } from '../../../importers/table/cells';

/** A library spell's level for each class that has it. */
export function classLevels({ lists }: Values): Record<string, number> {
  return typeof lists === 'string' ? levelsIn(lists) : {};
}
