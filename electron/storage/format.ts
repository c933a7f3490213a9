import type Database from 'better-sqlite3';
import { toFormat2 } from './migrations/format-2';

export const EXTENSION = 'spellclock';

export interface Format {
  applicationId: number;
  /** Each entry takes a file from one format version to the next. Released entries never change. */
  migrations: readonly (string | ((database: Database.Database) => void))[];
}

const JOURNAL = `
  CREATE TABLE documents (
    kind TEXT NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL,
    PRIMARY KEY (kind, id)
  ) STRICT, WITHOUT ROWID;
  CREATE TABLE steps (number INTEGER PRIMARY KEY, label TEXT NOT NULL) STRICT;
  CREATE TABLE changes (
    step INTEGER NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL,
    images BLOB NOT NULL,
    PRIMARY KEY (step, kind, id)
  ) STRICT;
  CREATE TABLE cursor (step INTEGER NOT NULL) STRICT;
  INSERT INTO cursor VALUES (0);`;

export const CAMPAIGN_FORMAT: Format = {
  /** "SpCk". */
  applicationId: 0x5370436b,
  migrations: [
    `${JOURNAL}
    CREATE TABLE log (
      key INTEGER PRIMARY KEY AUTOINCREMENT, step INTEGER NOT NULL, encounter TEXT NOT NULL,
      version INTEGER NOT NULL, body TEXT NOT NULL
    ) STRICT;
    CREATE INDEX log_by_step ON log (step);
    CREATE INDEX log_by_encounter ON log (encounter, key);
    CREATE TABLE images (id TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;`,
    toFormat2,
  ],
};

/** "SpLb". */
export const LIBRARY_FORMAT: Format = { applicationId: 0x53704c62, migrations: [JOURNAL] };

export const FORMAT_VERSION = CAMPAIGN_FORMAT.migrations.length;
