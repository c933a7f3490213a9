import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import type Database from 'better-sqlite3';
import type { LogEntry } from '../../shared/model/log';
import { emptyState, KINDS, withImages } from '../../shared/model/state';
import type { Change, Kind, State } from '../../shared/model/state';
import type { Decision } from '../../shared/play/decide';
import { refuse } from '../../shared/refusal';
import { decode, encode, versionOf } from './documents';
import { guarded, openDatabase } from './format';

interface ChangeRow {
  kind: Kind;
  id: string;
  version: number;
  before: string | null;
  after: string | null;
}

function changeOf({ kind, id, version, before, after }: ChangeRow): Change {
  const image = (json: string | null): unknown =>
    json === null ? null : decode(kind, version, json);
  return { kind, id, before: image(before), after: image(after) };
}

/** One campaign on disk: its documents, its history and its log. Every write is one transaction. */
export class CampaignFile {
  private readonly statements = new Map<string, Database.Statement>();

  private constructor(private readonly database: Database.Database) {}

  static open(path: string): CampaignFile {
    if (!existsSync(path)) refuse('storage', 'There is no such file.');
    return guarded(() => new CampaignFile(openDatabase(path, false)));
  }

  /** What a campaign starts with is step 0, which cannot be undone. */
  static create(path: string, state: State, entries: readonly LogEntry[]): CampaignFile {
    const file = guarded(() => new CampaignFile(openDatabase(path, true)));
    file.write(() => {
      for (const kind of KINDS) {
        for (const [id, body] of state[kind]) file.putDocument(kind, id, body);
      }
      file.appendLog(0, entries);
    });
    return file;
  }

  readState(): State {
    const sql = 'SELECT kind, id, version, NULL AS before, body AS after FROM documents';
    return withImages(emptyState(), this.all<ChangeRow>(sql).map(changeOf), 'after');
  }

  /** Adds a step after the current one. Steps that were undone are dropped. */
  commit({ changes, entries, label }: Decision): void {
    this.write(() => {
      const step = this.cursor + 1;
      this.run('DELETE FROM steps WHERE number >= ?', step);
      this.run('DELETE FROM changes WHERE step >= ?', step);
      this.run('DELETE FROM log WHERE step >= ?', step);
      this.run('INSERT INTO steps VALUES (?, ?)', step, label);
      for (const { kind, id, before, after } of changes) {
        const row = [step, kind, id, versionOf(kind), encode(before), encode(after)];
        this.run('INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)', ...row);
        this.putDocument(kind, id, after);
      }
      this.appendLog(step, entries);
      this.run('UPDATE cursor SET step = ?', step);
    });
  }

  /** Writes back a step's images from before it (undo) or the next step's from after it (redo). */
  travel(image: 'before' | 'after'): Change[] {
    return this.write(() => {
      const step = image === 'before' ? this.cursor : this.cursor + 1;
      if (this.labelOf(step) === null) {
        refuse('unavailable', `There is nothing to ${image === 'before' ? 'undo' : 'redo'}.`);
      }
      const sql = 'SELECT kind, id, version, before, after FROM changes WHERE step = ?';
      const changes = this.all<ChangeRow>(sql, step).map(changeOf);
      for (const change of changes) this.putDocument(change.kind, change.id, change[image]);
      this.run('UPDATE cursor SET step = ?', image === 'before' ? step - 1 : step);
      return changes;
    });
  }

  historyLabels(): { undo: string | null; redo: string | null } {
    return { undo: this.labelOf(this.cursor), redo: this.labelOf(this.cursor + 1) };
  }

  /** Newest first, without the lines of undone steps. */
  readLog(encounterId: string, before: number, limit: number): { key: number; entry: LogEntry }[] {
    const sql = `SELECT key, version, body FROM log WHERE encounter = ? AND key < ? AND step <= ?
                 ORDER BY key DESC LIMIT ?`;
    type Row = { key: number; version: number; body: string };
    const rows = this.all<Row>(sql, encounterId, before, this.cursor, limit);
    return rows.map(({ key, version, body }) => ({ key, entry: decode('log', version, body) }));
  }

  /** Pictures are named by their contents and never deleted, so undo and redo always find them. */
  addImage(bytes: Uint8Array): string {
    const id = createHash('sha256').update(bytes).digest('hex');
    this.write(() => this.run('INSERT OR IGNORE INTO images VALUES (?, ?)', id, bytes));
    return id;
  }

  readImage(id: string): Uint8Array<ArrayBuffer> | undefined {
    return this.all<{ bytes: Uint8Array<ArrayBuffer> }>(
      'SELECT bytes FROM images WHERE id = ?',
      id,
    )[0]?.bytes;
  }

  close(): void {
    this.database.close();
  }

  private get cursor(): number {
    return this.all<{ step: number }>('SELECT step FROM cursor')[0]?.step ?? 0;
  }

  private labelOf(step: number): string | null {
    return (
      this.all<{ label: string }>('SELECT label FROM steps WHERE number = ?', step)[0]?.label ??
      null
    );
  }

  private putDocument(kind: Kind, id: string, body: unknown): void {
    if (body === null) this.run('DELETE FROM documents WHERE kind = ? AND id = ?', kind, id);
    else
      this.run(
        'REPLACE INTO documents VALUES (?, ?, ?, ?)',
        kind,
        id,
        versionOf(kind),
        encode(body),
      );
  }

  private appendLog(step: number, entries: readonly LogEntry[]): void {
    const sql = 'INSERT INTO log (step, encounter, version, body) VALUES (?, ?, ?, ?)';
    for (const entry of entries)
      this.run(sql, step, entry.encounterId, versionOf('log'), encode(entry));
  }

  private write<Value>(work: () => Value): Value {
    return guarded(() => this.database.transaction(work)());
  }

  private run(sql: string, ...parameters: unknown[]): void {
    this.statement(sql).run(...parameters);
  }

  private all<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return guarded(() => this.statement(sql).all(...parameters) as Row[]);
  }

  private statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
