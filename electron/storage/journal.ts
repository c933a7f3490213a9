import type { HistoryView } from '../../shared/kernel/model/history';
import type { Change } from '../../shared/kernel/model/state';
import { refuse } from '../../shared/kernel/refusal';
import type { Connection } from './connection';
import {
  decode,
  encode,
  packImages,
  unpackImages,
  versionOf,
  type GameOfFile,
  type StoredKind,
} from './documents';

export type Image = 'before' | 'after';

export const NO_HISTORY: HistoryView = { step: 0, undo: null, redo: null };

interface Row<Kind, Body> {
  kind: Kind;
  id: string;
  version: number;
  body: Body;
}

/** Documents with a history that can be undone and redone. Every write is one transaction. */
export class Journal<Kind extends StoredKind> {
  constructor(
    private readonly connection: Connection,
    private readonly game: GameOfFile,
  ) {}

  /** The last step that is not undone. */
  get cursor(): number {
    return this.connection.all<{ step: number }>('SELECT step FROM cursor')[0]?.step ?? 0;
  }

  /** Every document, as the change that would create it. */
  documents(): Change<Kind>[] {
    return this.connection
      .all<Row<Kind, string>>('SELECT kind, id, version, body FROM documents')
      .map(({ kind, id, version, body }) => ({
        kind,
        id,
        before: null,
        after: decode(kind, version, body, this.game),
      }));
  }

  /** Adds a step after the current one, and returns its number. Steps that were undone are dropped. */
  commit(label: string, changes: readonly Change<Kind>[]): number {
    const { connection } = this;
    return connection.transaction(() => {
      const step = this.cursor + 1;
      connection.run('DELETE FROM steps WHERE number >= ?', step);
      connection.run('DELETE FROM changes WHERE step >= ?', step);
      connection.run('INSERT INTO steps VALUES (?, ?)', step, label);
      for (const { kind, id, before, after } of changes) {
        const row = [step, kind, id, versionOf(kind), packImages(kind, { before, after })];
        connection.run('INSERT INTO changes VALUES (?, ?, ?, ?, ?)', ...row);
        this.put(kind, id, after);
      }
      connection.run('UPDATE cursor SET step = ?', step);
      return step;
    });
  }

  /** Writes back a step's images from before it (undo) or the next step's from after it (redo). */
  travel(image: Image): { label: string; changes: Change<Kind>[] } {
    return this.connection.transaction(() => {
      const step = image === 'before' ? this.cursor : this.cursor + 1;
      const label = this.labelOf(step);
      if (label === null) {
        refuse('unavailable', `There is nothing to ${image === 'before' ? 'undo' : 'redo'}.`);
      }
      const changes = this.changesOf(step);
      for (const change of changes) this.put(change.kind, change.id, change[image]);
      this.connection.run('UPDATE cursor SET step = ?', image === 'before' ? step - 1 : step);
      return { label, changes };
    });
  }

  position(): HistoryView {
    const { cursor } = this;
    return { step: cursor, undo: this.labelOf(cursor), redo: this.labelOf(cursor + 1) };
  }

  /** Writes a document outside the history. Null removes it. */
  put(kind: Kind, id: string, body: unknown): void {
    if (body === null)
      this.connection.run('DELETE FROM documents WHERE kind = ? AND id = ?', kind, id);
    else
      this.connection.run(
        'REPLACE INTO documents VALUES (?, ?, ?, ?)',
        kind,
        id,
        versionOf(kind),
        encode(kind, body),
      );
  }

  private labelOf(step: number): string | null {
    return (
      this.connection.all<{ label: string }>('SELECT label FROM steps WHERE number = ?', step)[0]
        ?.label ?? null
    );
  }

  private changesOf(step: number): Change<Kind>[] {
    const sql = 'SELECT kind, id, version, images AS body FROM changes WHERE step = ?';
    return this.connection.all<Row<Kind, Buffer>>(sql, step).map(({ kind, id, version, body }) => ({
      kind,
      id,
      ...unpackImages(kind, version, body, this.game),
    }));
  }
}
