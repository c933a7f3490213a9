import { z } from 'zod';
import type { Progress, Records } from '../../features/records/records';
import { refuse, resultOf } from '../../kernel/refusal';
import { grouped } from '../../kernel/text';
import { parseJson } from '../common/json';
import { MAX_RECORDS } from '../common/limits';
import { creatureOf } from './creature';
import { name, text } from './fields';
import { spellSchema } from './spell';
import { statBlockSchema } from './stat-block';

const OLD_PREFIX = 'ImprovedInitiative.';
/** Records are found by their keys, because the arrays that should list them can be empty. */
const RECORD_KEY =
  /^(?:ImprovedInitiative\.)?(Creatures|PersistentCharacters|PlayerCharacters|Spells)\./;
const PROGRESS_STEP = 200;

const characterSchema = z.object({ Name: text, StatBlock: z.looseObject({}), Notes: text });
const identitySchema = z.object({ Id: name });

function isObject(json: unknown): json is Record<string, unknown> {
  return typeof json === 'object' && json !== null && !Array.isArray(json);
}

export function isImprovedInitiative(json: unknown): boolean {
  return (
    isObject(json) &&
    Object.keys(json).some((key) => key.startsWith(OLD_PREFIX) || RECORD_KEY.test(key))
  );
}

/** Old backups hold each record as JSON inside a string. */
function unwrapped(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const parsed = resultOf(() => parseJson(value));
  return parsed.ok ? parsed.value : null;
}

/** A lasting character wraps a stat block, and has the last word on its name. */
function statBlockOf(record: unknown): unknown {
  const character = characterSchema.safeParse(record).data;
  if (!character) return record;
  const { Name, StatBlock, Notes } = character;
  const Description = [text.parse(StatBlock.Description), Notes].filter(Boolean).join('\n\n');
  return { ...StatBlock, Name: Name || StatBlock.Name, Description };
}

/** Returns whether the record could be read. */
function addRecord(shelf: string, record: unknown, into: Records): boolean {
  if (shelf === 'Spells') {
    const spell = spellSchema.safeParse(record).data;
    if (spell) into.spells.push(spell);
    return spell !== undefined;
  }
  const block = statBlockSchema.safeParse(statBlockOf(record)).data;
  if (!block) return false;
  const isPlayer = block.Player === 'player' || (shelf !== 'Creatures' && block.Player !== 'npc');
  into.creatures.push(creatureOf(block, isPlayer));
  if (block.HP.Value === null) into.warnings.push(`${block.Name}: no hit points were found.`);
  return true;
}

export function readImprovedInitiative(json: unknown, progress?: Progress): Records {
  if (!isObject(json)) refuse('invalid', 'This is not an Improved Initiative backup.');
  const keys = Object.keys(json).filter((key) => RECORD_KEY.test(key));
  if (keys.length > MAX_RECORDS) {
    refuse('invalid', `This backup holds more than ${grouped(MAX_RECORDS)} records.`);
  }
  // A current backup can still hold the old copy of a record, which is stale.
  keys.sort(
    (one, other) => Number(one.startsWith(OLD_PREFIX)) - Number(other.startsWith(OLD_PREFIX)),
  );

  const records: Records = { creatures: [], spells: [], warnings: [] };
  const seen = new Set<string>();
  for (const [index, key] of keys.entries()) {
    if (index % PROGRESS_STEP === 0) progress?.(index, keys.length);
    const [, shelf = ''] = RECORD_KEY.exec(key) ?? [];
    const record = unwrapped(json[key]);
    const identity = `${shelf} ${identitySchema.safeParse(record).data?.Id ?? key}`;
    if (key.startsWith(OLD_PREFIX) && seen.has(identity)) continue;
    if (!addRecord(shelf, record, records)) {
      records.warnings.push(`${key}: skipped, as it is damaged or has no name.`);
    } else if (!key.startsWith(OLD_PREFIX)) seen.add(identity);
  }
  progress?.(keys.length, keys.length);
  return records;
}
