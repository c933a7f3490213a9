import type { Occasion } from '../../../shared/contract/views';
import type { Connection } from '../connection';
import { removeDatabase, type Write } from '../database';
import { copyWholeInBackground, writeWhole } from '../whole-files';
import type { Backups } from './backups';
import type { Incident } from './incidents';
import type { Revision } from './revision';
import { Spare } from './spare';

const MILLISECONDS_APART = 5 * 60_000;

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
  private notBefore = 0;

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
      this.spare?.catchUp();
      if (performance.now() < this.notBefore) return;
      if (!this.spare) await this.makeSpare();
      else if (revision) await this.backUp(this.spare, revision);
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
      const target = spare && revision && this.targetFor(spare, revision);
      if (!target) return;
      writeWhole(target, (partial) => spare.copyTo(partial));
      services.backups.rotate(connection.path);
    } catch (error) {
      this.fail(error);
    } finally {
      spare?.discard();
    }
  }

  private async makeSpare(): Promise<void> {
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
    if (revision.digest === this.settledDigest) return;
    const { path } = this.connection;
    const target = this.targetFor(spare, revision);
    // The backup of a file as it was opened does not delay that of the first new steps.
    if (target && this.isPlayed) this.notBefore = performance.now() + MILLISECONDS_APART;
    if (target) {
      await spare.lend((from) => copyWholeInBackground(from, target));
      this.services.backups.rotate(path);
    }
    this.settledDigest = revision.digest;
    this.hasFailed = false;
  }

  /** Null if there is nothing new, so that an unchanged file pushes no older backup out. */
  private targetFor({ isSound }: Spare, { digest, hasSteps }: Revision): string | null {
    if (isSound === null || !hasSteps) return null;
    const { backups } = this.services;
    const { path } = this.connection;
    const occasion: Occasion = isSound ? 'routine' : 'damaged';
    const latest = backups.of(path).find((backup) => backup.occasion === occasion);
    return latest?.digest === digest ? null : backups.nextPath(path, occasion, digest);
  }

  /** It is said once, and tried again from the start after a while. */
  private fail(cause: unknown): void {
    if (!this.hasFailed) this.services.report({ type: 'backupFailed', cause });
    this.hasFailed = true;
    this.notBefore = performance.now() + MILLISECONDS_APART;
    this.spare?.discard();
    this.spare = null;
  }
}
