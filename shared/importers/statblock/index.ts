import type { Progress, Records } from '../../features/records/records';
import { refuse } from '../../kernel/refusal';
import { MAX_RECORDS } from '../common/limits';
import { readCreature } from './creature';
import { splitStatBlocks } from './split';

/** More than the largest allowed file of real casters holds. It bounds the memory that junk takes. */
const MAX_LISTED_SPELLS = 20 * MAX_RECORDS;

/** Reads Pathfinder stat blocks by their labels. Text that holds none gives no creatures. */
export function readStatBlocks(text: string, progress?: Progress): Records {
  const records: Records = { creatures: [], spells: [], warnings: [] };
  const blocks = splitStatBlocks(text);
  let listedSpells = 0;
  for (const [index, block] of blocks.entries()) {
    const { creature, warnings } = readCreature(block);
    for (const { spells } of creature.blocks) listedSpells += spells.length;
    if (listedSpells > MAX_LISTED_SPELLS) refuse('invalid', 'That text lists too many spells.');
    records.creatures.push(creature);
    records.warnings.push(...warnings);
    progress?.(index + 1, blocks.length);
  }
  return records;
}
