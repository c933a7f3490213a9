import type { Progress, Records } from '../records';
import { readCreature } from './creature';
import { splitStatBlocks } from './split';

/** Reads Pathfinder stat blocks by their labels. Text that holds none gives no creatures. */
export function readStatBlocks(text: string, progress?: Progress): Records {
  const records: Records = { creatures: [], spells: [], warnings: [] };
  const blocks = splitStatBlocks(text);
  for (const [index, block] of blocks.entries()) {
    const { creature, warnings } = readCreature(block);
    records.creatures.push(creature);
    records.warnings.push(...warnings);
    progress?.(index + 1, blocks.length);
  }
  return records;
}
