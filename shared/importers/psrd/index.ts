import type { CreatureRecord, Progress, Records } from '../../features/records/records';
import { refuse } from '../../kernel/refusal';
import { grouped } from '../../kernel/text';
import { MAX_RECORDS } from '../common/limits';
import { readCreature } from '../statblock/creature';
import { psrdRecord, psrdSignature } from './schema';
import { completeSpells, readSpell, type ReadSpell } from './spells';
import { asStatBlock, hasStatistics } from './stat-block';

const recordsIn = (json: unknown): unknown[] => (Array.isArray(json) ? json : [json]);

/** Whether this is a PSRD creature or spell, or an array with one near its start. */
export function isPsrd(json: unknown): boolean {
  return recordsIn(json)
    .slice(0, 100)
    .some((record) => psrdSignature.safeParse(record).success);
}

export function readPsrd(json: unknown, progress?: Progress): Records {
  const records = recordsIn(json);
  if (records.length > MAX_RECORDS) {
    refuse('invalid', `That file holds more than ${grouped(MAX_RECORDS)} records.`);
  }
  const creatures: CreatureRecord[] = [];
  const spells: ReadSpell[] = [];
  const warnings: string[] = [];
  for (const [index, unchecked] of records.entries()) {
    const record = psrdRecord.safeParse(unchecked).data;
    if (!record) {
      warnings.push(`Record ${index + 1}: skipped, as it is not a creature or spell with a name.`);
    } else if (record.type === 'spell') {
      spells.push(readSpell(record));
    } else if (hasStatistics(record)) {
      const read = readCreature(asStatBlock(record));
      creatures.push(read.creature);
      warnings.push(...read.warnings);
    } else {
      warnings.push(`${record.name}: skipped, as it has no statistics of its own.`);
    }
    progress?.(index + 1, records.length);
  }
  const completed = completeSpells(spells);
  return { creatures, spells: completed.spells, warnings: [...warnings, ...completed.warnings] };
}
