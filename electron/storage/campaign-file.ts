import type { Decision } from '../../shared/app/decide';
import { gameOf } from '../../shared/app/registry';
import type { LibraryRuleset } from '../../shared/features/library/catalogue';
import type { LogEntry } from '../../shared/kernel/model/log';
import {
  emptyState,
  type Kind,
  KINDS,
  type State,
  withImages,
} from '../../shared/kernel/model/state';
import { Connection } from './connection';
import { type Opening, removeDatabase } from './database';
import { decode, versionOf } from './documents';
import { CAMPAIGN_FORMAT } from './format';
import { Journal } from './journal';
import { Pictures } from './pictures';

const LINES_REMEMBERED = 1000;

/** One campaign on disk: its documents and their history, its log and its pictures. */
export class CampaignFile {
  readonly journal: Journal<Kind>;
  readonly pictures: Pictures;

  /** Every step reads the latest lines again, and a key never names another line. */
  private readonly lines = new Map<number, LogEntry>();

  private ruleset: LibraryRuleset | undefined;

  private readonly game = (): LibraryRuleset => {
    const sql = "SELECT body ->> 'rulesetId' AS id FROM documents WHERE kind = 'campaign'";
    return (this.ruleset ??= gameOf(this.connection.all<{ id: string }>(sql)[0]?.id ?? '').ruleset);
  };

  private constructor(readonly connection: Connection) {
    this.journal = new Journal(connection, this.game);
    this.pictures = new Pictures(connection);
  }

  static open(path: string, beforeMigration?: Opening['beforeMigration']): CampaignFile {
    return new CampaignFile(Connection.open(path, CAMPAIGN_FORMAT, { beforeMigration }));
  }

  /** What a campaign starts with is step 0, which cannot be undone. `path` must be free. */
  static create(path: string, state: State, entries: readonly LogEntry[]): CampaignFile {
    const file = new CampaignFile(Connection.open(path, CAMPAIGN_FORMAT, { mayCreate: true }));
    try {
      file.connection.transaction(() => {
        for (const kind of KINDS) {
          for (const [id, body] of state[kind]) file.journal.put(kind, id, body);
        }
        file.appendLog(0, entries);
      });
      return file;
    } catch (error) {
      file.close();
      removeDatabase(path);
      throw error;
    }
  }

  readState(): State {
    return withImages(emptyState(), this.journal.documents(), 'after');
  }

  commit({ changes, entries, label }: Decision): void {
    this.connection.transaction(() => {
      const step = this.journal.commit(label, changes);
      this.connection.run('DELETE FROM log WHERE step >= ?', step);
      this.appendLog(step, entries);
      this.pictures.settle(step, changes);
    });
  }

  /** Newest first, without the lines of undone steps. */
  readLog(encounterId: string, before: number, limit: number): { key: number; entry: LogEntry }[] {
    const sql = `SELECT key, version, body FROM log
      WHERE encounter = ? AND key < ? AND step <= ? ORDER BY key DESC LIMIT ?`;
    type Row = { key: number; version: number; body: string };
    const rows = this.connection.all<Row>(sql, encounterId, before, this.journal.cursor, limit);
    if (this.lines.size > LINES_REMEMBERED) this.lines.clear();
    return rows.map(({ key, version, body }) => {
      const entry = this.lines.get(key) ?? decode('log', version, body, this.game);
      this.lines.set(key, entry);
      return { key, entry };
    });
  }

  /** Every encounter that the log has a line of, also those that were deleted. */
  loggedEncounterIds(): string[] {
    const sql = 'SELECT DISTINCT encounter AS id FROM log';
    return this.connection.all<{ id: string }>(sql).map(({ id }) => id);
  }

  close(): void {
    this.connection.close();
  }

  private appendLog(step: number, entries: readonly LogEntry[]): void {
    const sql = 'INSERT INTO log (step, encounter, version, body) VALUES (?, ?, ?, ?)';
    for (const entry of entries)
      this.connection.run(sql, step, entry.encounterId, versionOf('log'), JSON.stringify(entry));
  }
}
