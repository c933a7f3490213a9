import { createHash } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import type Database from 'better-sqlite3';
import { usingDatabase } from '../database';

/** SQLite checks its own structure but not what the rows hold, so each long value is read too. */
const VALUE_CHECKS: Record<string, string> = {
  documents: 'json_valid(body)',
  changes: 'inflates(images)',
  log: 'json_valid(body)',
  images: 'sha256(bytes) = id',
};

function holdsSoundValues(database: Database.Database): boolean {
  database.function('inflates', (bytes: Buffer) => inflateSync(bytes).length);
  database.function('sha256', (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex'));
  const tables = database.prepare('SELECT name FROM sqlite_schema').pluck().all();
  return Object.entries(VALUE_CHECKS)
    .filter(([table]) => tables.includes(table))
    .every(
      ([table, check]) => !database.prepare(`SELECT 1 FROM ${table} WHERE NOT ${check}`).get(),
    );
}

/** Reads all of a campaign or a library, which takes seconds for a long one. */
export function isSound(path: string): boolean {
  try {
    return usingDatabase(
      path,
      (database) =>
        database.pragma('integrity_check(1)', { simple: true }) === 'ok' &&
        holdsSoundValues(database),
    );
  } catch (error) {
    if (/^(SQLITE_(CORRUPT|NOTADB)|Z_)/.test((error as NodeJS.ErrnoException).code ?? ''))
      return false;
    throw error;
  }
}
