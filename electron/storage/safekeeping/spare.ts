import { copyFileSync, renameSync } from 'node:fs';
import { resultOf } from '../../../shared/kernel/refusal';
import { removeDatabase, replay, type Write } from '../database';
import { guarded } from '../failures';

/**
 * A second copy of an open file, out of the reach of a GM or a sync program. It is what is left
 * when they write over the file, and backups are made from it, so that those never slow a step.
 */
export class Spare {
  /** Unknown until it has been inspected. */
  isSound: boolean | null = null;
  private behind: Write[] = [];
  private isLent = false;
  private isDiscarded = false;

  constructor(private readonly path: string) {}

  follow(writes: readonly Write[]): void {
    this.behind = this.behind.concat(writes);
  }

  catchUp(): void {
    if (this.isLent || this.behind.length === 0) return;
    replay(this.path, this.behind);
    this.behind = [];
  }

  /** The file stays as it is while background work reads it. */
  async lend<Value>(read: (path: string) => Promise<Value>): Promise<Value> {
    this.catchUp();
    this.isLent = true;
    try {
      return await read(this.path);
    } finally {
      this.isLent = false;
      if (this.isDiscarded) this.discard();
    }
  }

  /** Writes a file with every step so far. */
  copyTo(path: string): void {
    copyFileSync(this.path, path);
    replay(path, this.behind);
  }

  /** For when there is no room for a copy. It may then lack the last few seconds. */
  moveTo(path: string): void {
    resultOf(() => guarded(() => this.catchUp()));
    renameSync(this.path, path);
  }

  discard(): void {
    this.isDiscarded = true;
    if (!this.isLent) removeDatabase(this.path);
  }
}
