import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { refuse, resultOf } from '../../shared/kernel/refusal';
import { DAMAGED, FOREIGN, guarded, TOO_NEW } from './failures';
import type { Format } from './format';

export interface Opening {
  /** A file is made if there is none. */
  mayCreate?: boolean;
  /** Called with the file closed, as the older version left it. If it throws, the file stays so. */
  beforeMigration?: (path: string) => void;
}

/** A statement that changed something, with its parameters. */
export type Write = [sql: string, parameters: unknown[]];

/** Where SQLite keeps the steps that it has not yet moved into the file itself. */
export function walOf(path: string): string {
  return `${path}-wal`;
}

export function removeDatabase(path: string): void {
  for (const file of [path, walOf(path), `${path}-journal`]) rmSync(file, { force: true });
}

function setting(database: Database.Database, name: string): number {
  return database.pragma(name, { simple: true }) as number;
}

/** Gives 0 for an empty file, which is what a full disk or a kill leaves of a first save. */
function checkedVersion(database: Database.Database, format: Format, mayBeEmpty: boolean): number {
  // The lock is held until closing, so that two copies of the app never write one file.
  database.pragma('locking_mode = EXCLUSIVE');
  if (mayBeEmpty && setting(database, 'schema_version') === 0) return 0;
  const version = setting(database, 'user_version');
  if (setting(database, 'application_id') !== format.applicationId) refuse('storage', FOREIGN);
  if (version > format.migrations.length) refuse('storage', TOO_NEW);
  // SQLite notices whole pages that are missing, but pads half of one with zeros.
  if (statSync(database.name).size % setting(database, 'page_size') !== 0)
    refuse('storage', DAMAGED);
  return version;
}

function makeDurable(database: Database.Database): void {
  // Without this, macOS reports a write as done while it is still in the drive's own cache.
  database.pragma('fullfsync = ON');
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  // In KB. History is written and seldom read, and would fill a larger cache for nothing.
  database.pragma('cache_size = -1000');
}

function migrate(database: Database.Database, format: Format, from: number): void {
  database.transaction(() => {
    for (const migration of format.migrations.slice(from)) {
      if (typeof migration === 'string') database.exec(migration);
      else migration(database);
    }
    database.pragma(`application_id = ${format.applicationId}`);
    database.pragma(`user_version = ${format.migrations.length}`);
  })();
  // From here on the file shrinks as pictures are dropped. It is as usable if this finds no room.
  resultOf(() => guarded(() => database.exec('PRAGMA auto_vacuum = FULL; VACUUM')));
}

/** SQLite keeps the `-wal` beside what a link points to, so that is the file to look after. */
export function followLink(path: string): string {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? realpathSync(path) : path;
}

/** Nothing is written to a file before it is known to be one that this version can read. */
export function openDatabase(path: string, format: Format, opening: Opening): Database.Database {
  const { mayCreate = false, beforeMigration } = opening;
  const isNew = mayCreate && !existsSync(path);
  // SQLite would open a read-only file, and fail only at the GM's first step.
  for (const needed of isNew ? [dirname(path)] : [dirname(path), path])
    accessSync(needed, constants.W_OK);

  const database = new Database(path, { timeout: 500 });
  try {
    const version = checkedVersion(database, format, mayCreate);
    const isBehind = version < format.migrations.length;
    if (isBehind && version > 0 && beforeMigration) {
      database.close();
      beforeMigration(path);
      return openDatabase(path, format, {});
    }
    makeDurable(database);
    if (isBehind) migrate(database, format, version);
    return database;
  } catch (error) {
    database.close();
    if (isNew) removeDatabase(path);
    throw error;
  }
}

/** Has a file that nothing else is using open for one piece of work. */
export function usingDatabase<Value>(
  path: string,
  work: (database: Database.Database) => Value,
): Value {
  const database = new Database(path, { fileMustExist: true, timeout: 500 });
  try {
    database.pragma('locking_mode = EXCLUSIVE');
    return work(database);
  } finally {
    database.close();
  }
}

/** Makes a scratch copy take the writes that its original took. Nothing waits for the disk. */
export function replay(path: string, writes: readonly Write[]): void {
  usingDatabase(path, (database) => {
    database.pragma('synchronous = OFF');
    database.pragma('journal_mode = MEMORY');
    const statements = new Map<string, Database.Statement>();
    database.transaction(() => {
      for (const [sql, parameters] of writes) {
        const statement = statements.get(sql) ?? database.prepare(sql);
        statements.set(sql, statement);
        statement.run(...parameters);
      }
    })();
  });
}
