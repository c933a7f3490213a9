import { statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { refusalFor, refuse, resultOf } from '../../../shared/kernel/refusal';
import type { Connection, WriteObserver } from '../connection';
import type { Write } from '../database';
import { GONE, guarded } from '../failures';
import { BackupRoutine, type Services } from './backup-routine';
import { letGo, rescue } from './rescue';
import { readRevision, type Revision } from './revision';
import { stampOf, type Stamp } from './stamp';

const TICK_MILLISECONDS = 1000;
/** Upkeep waits for a tick with no step in it, but for no more ticks than this. */
const MOST_TICKS_WAITED = 3;
/** Copying a larger file would slow the first steps, so its spare waits for upkeep. */
const SMALL_FILE_BYTES = 8 * 2 ** 20;

/**
 * Looks after an open file while GMs and sync programs copy, rename, replace and delete it. It
 * keeps the file whole by itself, notices what was done to it before each write, and has it backed up.
 */
export class Safekeeping implements WriteObserver {
  private readonly routine: BackupRoutine;
  private readonly timer: NodeJS.Timeout;
  private stamp: Stamp;
  /** What the file holds without its `-wal`, and what has been written since. */
  private revision: Revision;
  private writes: Write[] = [];
  private isInPlay = true;
  private ticksWaited = 0;
  private hasComplained = false;
  private stampAtLastTick: Stamp | null = null;

  private constructor(
    private readonly connection: Connection,
    private readonly services: Services,
    private readonly refuge: string | null,
  ) {
    // On a full disk the steps that a crash left stay in the `-wal`, and can still be read.
    resultOf(() => connection.checkpoint());
    this.revision = this.currentRevision();
    this.stamp = this.currentStamp();
    this.routine = new BackupRoutine(connection, services);
    this.timer = setInterval(() => this.tick(), TICK_MILLISECONDS).unref();
    connection.observer = this;
    if (statSync(connection.path).size <= SMALL_FILE_BYTES) void this.routine.work(null);
  }

  /**
   * Closes the connection if it cannot. `refuge` is where the file goes if its folder is gone or full.
   * Without one, the file always keeps its path.
   */
  static begin(connection: Connection, services: Services, refuge: string | null): Safekeeping {
    try {
      return new Safekeeping(connection, services, refuge);
    } catch (error) {
      connection.close();
      throw error;
    }
  }

  /** Rescues the file if something else has touched it. */
  checkFile(): void {
    if (this.isUntouched) return;
    const { connection, stamp, revision, writes, refuge } = this;
    const { spare } = this.routine;
    const { backups } = this.services;
    const rescued = guarded(() =>
      rescue({ connection, stamp, revision, writes, spare, backups, refuge }),
    );
    this.revision = this.currentRevision();
    this.stamp = this.currentStamp();
    this.writes = [];
    this.services.report(rescued);
  }

  followWrites(writes: Write[]): void {
    this.isInPlay = true;
    this.writes = this.writes.concat(writes);
    this.routine.follow(writes);
    // After a large step SQLite moves its `-wal` into the file by itself.
    this.noteOwnWriting();
  }

  /** What is otherwise done by the clock. It is over once the background work is. */
  async doUpkeep(): Promise<void> {
    const isWhole = this.complainingOnce(() => this.makeWhole());
    await this.routine.work(isWhole ? this.revision : null);
  }

  /** Has to come just before the connection is closed. */
  close(): void {
    clearInterval(this.timer);
    const isWhole = this.complainingOnce(() => this.makeWhole());
    if (this.isUntouched) {
      this.routine.close(isWhole ? this.revision : null);
    } else {
      // The rescue has failed. Closing must harm neither the other version nor the last copy of ours.
      resultOf(() => guarded(() => letGo(this.connection)));
      this.routine.closeKeepingSpare();
    }
    this.connection.observer = null;
  }

  private get isUntouched(): boolean {
    return this.connection.isOpen && isDeepStrictEqual(stampOf(this.connection.path), this.stamp);
  }

  /** Half of a file that is slowly being copied in cannot be compared with ours. */
  private isBeingWritten(): boolean {
    const before = this.stampAtLastTick;
    this.stampAtLastTick = stampOf(this.connection.path);
    return !this.isUntouched && !isDeepStrictEqual(before, this.stampAtLastTick);
  }

  private tick(): void {
    if (this.isBeingWritten()) return;
    const waits = this.isInPlay && this.ticksWaited < MOST_TICKS_WAITED;
    this.ticksWaited = waits ? this.ticksWaited + 1 : 0;
    this.isInPlay = false;
    if (!waits) void this.doUpkeep();
  }

  private makeWhole(): void {
    this.checkFile();
    if (this.writes.length === 0) return;
    try {
      this.connection.checkpoint();
    } finally {
      // One that a full disk cut short has written to the file too.
      this.noteOwnWriting();
    }
    this.revision = this.currentRevision();
    this.writes = [];
  }

  /** Only while it is the same file, so that a rename in the middle of a write is still noticed. */
  private noteOwnWriting(): void {
    const now = stampOf(this.connection.path);
    if (now?.identity === this.stamp.identity) this.stamp = { ...this.stamp, written: now.written };
  }

  private currentRevision(): Revision {
    return readRevision((sql) => this.connection.all(sql));
  }

  private currentStamp(): Stamp {
    return stampOf(this.connection.path) ?? refuse('storage', GONE);
  }

  private complainingOnce(work: () => void): boolean {
    try {
      work();
      this.hasComplained = false;
    } catch (error) {
      const { message: reason } = refusalFor(error);
      if (!this.hasComplained)
        this.services.report({ type: 'unsettled', path: this.connection.path, reason });
      this.hasComplained = true;
    }
    return !this.hasComplained;
  }
}
