import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { resultOf } from '../../../shared/kernel/refusal';
import { openDatabase, replay, usingDatabase, type Write } from '../database';
import { guarded } from '../failures';
import type { Format } from '../format';

/** Two histories that agree on this many steps, and on where they led, are one. */
const STEPS_COMPARED = 200;

type Select = (sql: string) => object[];

/** What a file holds at one moment, without reading its whole history. */
export interface Revision {
  /** Tells two versions of a file apart by what they hold, and so needs no clock. */
  digest: string;
  hasSteps: boolean;
  /** These put the present into an empty file. */
  writes: Write[];
}

export function readRevision(select: Select): Revision {
  const rows = (sql: string): unknown[][] => select(sql).map(Object.values);
  const documents = rows('SELECT kind, id, version, body FROM documents ORDER BY kind, id');
  const [cursor = []] = rows('SELECT step FROM cursor');
  const steps = rows(`SELECT * FROM steps ORDER BY number DESC LIMIT ${STEPS_COMPARED}`);
  const hash = createHash('sha256').update(JSON.stringify([documents, cursor, steps]));
  return {
    digest: hash.digest('hex').slice(0, 12),
    hasSteps: steps.length > 0,
    writes: [
      ...documents.map((row): Write => ['INSERT INTO documents VALUES (?, ?, ?, ?)', row]),
      ['UPDATE cursor SET step = ?', cursor],
    ],
  };
}

/** Of a file that is not open. Null if it cannot be read. */
export function digestOf(path: string): string | null {
  if (!existsSync(path)) return null;
  const result = resultOf(() =>
    guarded(() =>
      usingDatabase(path, (database) =>
        readRevision((sql) => database.prepare<[], object>(sql).all()),
      ),
    ),
  );
  return result.ok ? result.value.digest : null;
}

export function writeAfresh(path: string, format: Format, writes: readonly Write[]): void {
  openDatabase(path, format, { mayCreate: true }).close();
  replay(path, writes);
}
