import { createHash } from 'node:crypto';
import type { Change } from '../../shared/kernel/model/state';
import type { Connection } from './connection';

/**
 * A campaign's pictures, named by their contents. Each is noted with the first step that used it.
 * History is one line, so nothing reaches a picture once that step has been dropped.
 */
export class Pictures {
  /** A picture is stored just before the step that uses it, and another step can come between. */
  private awaitedId: string | null = null;

  constructor(private readonly connection: Connection) {}

  add(bytes: Uint8Array): string {
    const { connection } = this;
    const id = createHash('sha256').update(bytes).digest('hex');
    connection.transaction(() =>
      connection.run('INSERT OR IGNORE INTO images VALUES (?, ?)', id, bytes),
    );
    return (this.awaitedId = id);
  }

  read(id: string): Uint8Array<ArrayBuffer> | undefined {
    type Row = { bytes: Uint8Array<ArrayBuffer> };
    return this.connection.all<Row>('SELECT bytes FROM images WHERE id = ?', id)[0]?.bytes;
  }

  /** For the transaction of a new step, which takes the place of any from that number on. */
  settle(step: number, changes: readonly Change[]): void {
    const { connection } = this;
    const isUsed = (id: string): boolean =>
      changes.some(({ after }) => JSON.stringify(after).includes(id));
    if (this.awaitedId && isUsed(this.awaitedId)) this.awaitedId = null;

    const unreached = connection.all<{ id: string }>(
      'SELECT id FROM images WHERE id NOT IN (SELECT id FROM image_uses WHERE step < ?)',
      step,
    );
    for (const { id } of unreached) {
      connection.run('DELETE FROM image_uses WHERE id = ?', id);
      if (isUsed(id)) connection.run('INSERT INTO image_uses VALUES (?, ?)', id, step);
      else if (id !== this.awaitedId) connection.run('DELETE FROM images WHERE id = ?', id);
    }
  }
}
