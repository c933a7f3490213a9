import { accessSync, constants, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { refuse } from '../../shared/refusal';
import { DAMAGED, FOREIGN, guarded, TOO_NEW } from './failures';
import type { Format } from './format';

export interface Opening {
  isNew?: boolean;
  /** Called while the file is still as the older version left it. If it throws, the file stays so. */
  beforeMigration?: (connection: Connection) => void;
}

/** One SQLite file of a known format. Every failure of it comes out as a refusal. */
export class Connection {
  private readonly statements = new Map<string, Database.Statement>();

  private constructor(private readonly database: Database.Database) {}

  /** Nothing is written to a file before it is known to be one that this version can read. */
  static open(path: string, format: Format, opening: Opening = {}): Connection {
    return guarded(() => {
      // SQLite would open a read-only file, and fail only at the GM's first step.
      for (const needed of [dirname(path), ...(opening.isNew ? [] : [path])])
        accessSync(needed, constants.W_OK);
      const connection = new Connection(new Database(path, { timeout: 500 }));
      try {
        connection.prepare(format, opening);
        return connection;
      } catch (error) {
        connection.close();
        throw error;
      }
    });
  }

  get isOpen(): boolean {
    return this.database.open;
  }

  /** Since it was opened. */
  get rowsWritten(): number {
    return this.all<{ rows: number }>('SELECT total_changes() AS rows')[0]?.rows ?? 0;
  }

  transaction<Value>(work: () => Value): Value {
    return guarded(() => this.database.transaction(work)());
  }

  run(sql: string, ...parameters: unknown[]): void {
    guarded(() => this.statement(sql).run(...parameters));
  }

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return guarded(() => this.statement(sql).all(...parameters) as Row[]);
  }

  /** Writes one self-contained file, which takes its name only once it is whole. */
  copyTo(path: string): void {
    const partial = `${path}.partial`;
    guarded(() => {
      try {
        rmSync(partial, { force: true });
        this.run('VACUUM INTO ?', partial);
        // Steps that a crash left beside an older file of this name would be replayed into the copy.
        rmSync(`${path}-wal`, { force: true });
        renameSync(partial, path);
      } finally {
        rmSync(partial, { force: true });
      }
    });
  }

  /** The same, a few pages at a time, so that play goes on. Closing the file gives it up. */
  async copyInBackground(path: string): Promise<void> {
    const partial = `${path}.partial`;
    await this.database.backup(partial);
    renameSync(partial, path);
  }

  close(): void {
    this.database.close();
  }

  private prepare(
    { applicationId, migrations }: Format,
    { isNew, beforeMigration }: Opening,
  ): void {
    const { database } = this;
    const setting = (name: string): number => database.pragma(name, { simple: true }) as number;
    // The lock is held until closing, so that two copies of the app never write one file.
    database.pragma('locking_mode = EXCLUSIVE');
    const version = setting('user_version');
    if (!isNew && setting('application_id') !== applicationId) refuse('storage', FOREIGN);
    if (version > migrations.length) refuse('storage', TOO_NEW);
    // SQLite notices whole pages that are missing, but pads half of one with zeros.
    if (statSync(database.name).size % setting('page_size') !== 0) refuse('storage', DAMAGED);
    if (version > 0 && version < migrations.length) beforeMigration?.(this);

    database.pragma('journal_mode = WAL');
    database.pragma('synchronous = FULL');
    // In KB. History is written and seldom read, and would fill a larger cache for nothing.
    database.pragma('cache_size = -1000');
    if (version === migrations.length) return;
    this.transaction(() => {
      for (const migration of migrations.slice(version)) database.exec(migration);
      database.pragma(`application_id = ${applicationId}`);
      database.pragma(`user_version = ${migrations.length}`);
    });
  }

  private statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
