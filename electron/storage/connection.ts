import type Database from 'better-sqlite3';
import { refuse } from '../../shared/kernel/refusal';
import { followLink, openDatabase, type Opening, type Write } from './database';
import { guarded } from './failures';
import type { Format } from './format';
import { copyPaced } from './paced-copy';
import { writeWhole } from './whole-files';

export interface WriteObserver {
  /** Comes before each write, and may move the connection to another file. It can refuse. */
  checkFile(): void;
  followWrites(writes: Write[]): void;
}

/** One SQLite file of a known format. Every failure of it comes out as a refusal. */
export class Connection {
  observer: WriteObserver | null = null;
  private readonly statements = new Map<string, Database.Statement>();
  /** Those of the transaction that is under way. */
  private writes: Write[] | null = null;

  private constructor(
    private database: Database.Database,
    readonly format: Format,
  ) {}

  static open(path: string, format: Format, opening: Opening = {}): Connection {
    return new Connection(
      guarded(() => openDatabase(followLink(path), format, opening)),
      format,
    );
  }

  get path(): string {
    return this.database.name;
  }

  get isOpen(): boolean {
    return this.database.open;
  }

  /** All that changes the file runs in one. One inside another is a part of it. */
  transaction<Value>(work: () => Value): Value {
    if (this.writes) return work();
    this.observer?.checkFile();
    const writes: Write[] = (this.writes = []);
    try {
      const value = guarded(() => this.database.transaction(work)());
      this.observer?.followWrites(writes);
      return value;
    } finally {
      this.writes = null;
    }
  }

  run(sql: string, ...parameters: unknown[]): void {
    guarded(() => this.statement(sql).run(...parameters));
    this.writes?.push([sql, parameters]);
  }

  all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return guarded(() => this.statement(sql).all(...parameters) as Row[]);
  }

  /** Moves the latest steps out of the `-wal` file, so that the file alone is whole. */
  checkpoint(): void {
    this.all('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  /** Writes one self-contained file. */
  copyTo(path: string): void {
    guarded(() => writeWhole(path, (partial) => this.run('VACUUM INTO ?', partial)));
  }

  /** A few pages at a time, so that play goes on. False if closing the file cut it short. */
  async copyInBackground(path: string): Promise<boolean> {
    const { database } = this;
    try {
      await copyPaced(database, path);
    } catch (error) {
      if (database.open) throw error;
    }
    return database.open;
  }

  /** Carries on, after closing, in a file that holds the same. */
  reopen(path: string): void {
    this.database = guarded(() => openDatabase(path, this.format, {}));
  }

  close(): void {
    this.statements.clear();
    this.database.close();
  }

  private statement(sql: string): Database.Statement {
    if (!this.isOpen) refuse('storage', 'The file is no longer open. Open it again.');
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
