import type { Occasion } from '../../../shared/app/contract/views';
import type { Connection } from '../connection';
import { removeDatabase, type Write } from '../database';
import { copyWholeInBackground, writeWhole } from '../whole-files';
import type { Backups } from './backups';
import type { Incident } from './incidents';
import type { Revision } from './revision';
import { Spare } from './spare';

const MILLISECONDS_APART = 5 * 60_000;
const MILLISECONDS_TO_NEW_SPARE = 10_000;

/** What the safekeeping of any file needs from the rest of the program. */
export interface Services {
  backups: Backups;
  /** Whether a closed file is free of damage. */
  inspect(path: string): Promise<boolean>;
  report(incident: Incident): void;
}

/** Keeps the spare of one open file, and makes its backups from that. */
export class BackupRoutine {
  spare: Spare | null = null;
  private isBusy = false;
  private isClosed = false;
  private hasFailed = false;
  private isPlayed = false;
  private settledDigest: string | null = null;
  /** On a clock that nobody can set. */
  private backupNotBefore = 0;
  private spareNotBefore = 0;

  constructor(
    private readonly connection: Connection,
    private readonly services: Services,
  ) {}

  follow(writes: readonly Write[]): void {
    this.isPlayed = true;
    this.spare?.follow(writes);
  }

  /** Does whatever is due. `revision` is the file as it is now, or null to make only the spare. */
  async work(revision: Revision | null): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    try {
      this.catchUp();
      const now = performance.now();
      if (!this.spare && now >= this.spareNotBefore) await this.makeSpare();
      else if (this.spare && revision && now >= this.backupNotBefore)
        await this.backUp(this.spare, revision);
    } catch (error) {
      if (!this.isClosed) this.fail(error);
    } finally {
      this.isBusy = false;
    }
  }

  /** The last steps of an evening are backed up at once. */
  close(revision: Revision | null): void {
    const { spare, connection, services } = this;
    this.isClosed = true;
    try {
      const isSound = spare?.isSound ?? null;
      if (!revision || (isSound === null && !this.isPlayed)) return;
      const target = this.targetFor(isSound ?? true, revision);
      if (!target) return;
      // SQLite's own copy reads every row, and so fails for a damaged file.
      if (spare && isSound !== null) writeWhole(target, (partial) => spare.copyTo(partial));
      else connection.copyTo(target);
      services.backups.rotate(connection.path);
    } catch (error) {
      this.fail(error);
    } finally {
      spare?.discard();
    }
  }

  /** For when the spare is all that is left of this computer's version. */
  closeKeepingSpare(): void {
    this.isClosed = true;
    try {
      this.spare?.moveTo(this.services.backups.nextPath(this.connection.path, 'unsaved', null));
    } catch (error) {
      this.fail(error);
    }
  }

  /** A spare that cannot follow is dropped, and made again. */
  private catchUp(): void {
    try {
      this.spare?.catchUp();
    } catch (error) {
      this.spare?.discard();
      this.spare = null;
      throw error;
    }
  }

  private async makeSpare(): Promise<void> {
    this.spareNotBefore = performance.now() + MILLISECONDS_TO_NEW_SPARE;
    const path = this.services.backups.nextSparePath();
    const isWhole = await this.connection.copyInBackground(path).catch((error: unknown) => {
      removeDatabase(path);
      throw error;
    });
    if (!isWhole || this.isClosed) return removeDatabase(path);
    const spare = (this.spare = new Spare(path));
    spare.isSound = await spare.lend(this.services.inspect);
    if (!spare.isSound && !this.isClosed)
      this.services.report({ type: 'damaged', path: this.connection.path });
  }

  private async backUp(spare: Spare, revision: Revision): Promise<void> {
    if (spare.isSound === null || revision.digest === this.settledDigest) return;
    const { path } = this.connection;
    const target = this.targetFor(spare.isSound, revision);
    // The backup of a file as it was opened does not delay that of the first new steps.
    if (target && this.isPlayed) this.backupNotBefore = performance.now() + MILLISECONDS_APART;
    if (target) {
      await spare.lend((from) => copyWholeInBackground(from, target));
      this.services.backups.rotate(path);
    }
    this.settledDigest = revision.digest;
    this.hasFailed = false;
  }

  /** Null if there is nothing new, so that an unchanged file pushes no older backup out. */
  private targetFor(isSound: boolean, { digest, hasSteps }: Revision): string | null {
    if (!hasSteps) return null;
    const { backups } = this.services;
    const { path } = this.connection;
    const occasion: Occasion = isSound ? 'routine' : 'damaged';
    const latest = backups.of(path).find((backup) => backup.occasion === occasion);
    return latest?.digest === digest ? null : backups.nextPath(path, occasion, digest);
  }

  /** It is said once, and tried again after a while. */
  private fail(cause: unknown): void {
    if (!this.hasFailed) this.services.report({ type: 'backupFailed', cause });
    this.hasFailed = true;
    this.backupNotBefore = performance.now() + MILLISECONDS_APART;
  }
}
