import Database from 'better-sqlite3';
import { refuse } from '../../shared/refusal';

export const EXTENSION = 'spellclock';

/** "SpCk". */
const APPLICATION_ID = 0x5370436b;

/** Each entry takes a file from one format version to the next. Released entries never change. */
const MIGRATIONS = [
  `CREATE TABLE documents (
     kind TEXT NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL,
     PRIMARY KEY (kind, id)
   ) STRICT, WITHOUT ROWID;
   CREATE TABLE steps (number INTEGER PRIMARY KEY, label TEXT NOT NULL) STRICT;
   CREATE TABLE changes (
     step INTEGER NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL,
     before TEXT, after TEXT,
     PRIMARY KEY (step, kind, id)
   ) STRICT;
   CREATE TABLE log (
     key INTEGER PRIMARY KEY AUTOINCREMENT, step INTEGER NOT NULL, encounter TEXT NOT NULL,
     version INTEGER NOT NULL, body TEXT NOT NULL
   ) STRICT;
   CREATE INDEX log_by_step ON log (step);
   CREATE INDEX log_by_encounter ON log (encounter, key);
   CREATE TABLE images (id TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
   CREATE TABLE cursor (step INTEGER NOT NULL) STRICT;
   INSERT INTO cursor VALUES (0);`,
];

export const FORMAT_VERSION = MIGRATIONS.length;

export const NOT_A_CAMPAIGN = 'It is not a Spellclock campaign.';
export const TOO_NEW = 'It was saved by a newer Spellclock. Update the app to open it.';

function prepare(database: Database.Database, isNew: boolean): void {
  // The lock is held until closing, so that two copies of the app never write one campaign.
  database.pragma('locking_mode = EXCLUSIVE');
  const version = database.pragma('user_version', { simple: true }) as number;
  if (!isNew && database.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    refuse('storage', NOT_A_CAMPAIGN);
  }
  if (version > FORMAT_VERSION) refuse('storage', TOO_NEW);

  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  if (version === FORMAT_VERSION) return;
  database.transaction(() => {
    for (const migration of MIGRATIONS.slice(version)) database.exec(migration);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${FORMAT_VERSION}`);
  })();
}

/** Nothing is written to a file before it is known to be a campaign that this version can read. */
export function openDatabase(path: string, isNew: boolean): Database.Database {
  const database = new Database(path, { fileMustExist: !isNew, timeout: 500 });
  try {
    prepare(database, isNew);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

const CAUSES: [prefix: string, message: string][] = [
  ['SQLITE_NOTADB', NOT_A_CAMPAIGN],
  ['SQLITE_BUSY', 'It is open in another Spellclock window. Close it there first.'],
  ['SQLITE_FULL', 'The disk is full. Free some space and try again.'],
  ['SQLITE_READONLY', 'The file or its folder is read-only. Copy it somewhere that you can write.'],
  ['SQLITE_CANTOPEN', 'The file is missing, or its folder cannot be written to.'],
  ['SQLITE_CORRUPT', 'The file is damaged.'],
];

/** Turns SQLite's failures into refusals that a GM can act on. */
export function guarded<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Database.SqliteError)) throw error;
    const cause = CAUSES.find(([prefix]) => error.code.startsWith(prefix));
    return refuse('storage', cause?.[1] ?? `The file could not be used: ${error.message}.`);
  }
}
