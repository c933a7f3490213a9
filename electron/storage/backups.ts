import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { BackupView } from '../../shared/contract/views';
import { refuse } from '../../shared/refusal';
import type { Connection } from './connection';
import { EXTENSION } from './format';

const LATEST_KEPT = 5;
const DAYS_KEPT = 10;
/** Copying a large file slows the window, so it waits for a pause of this length. */
const PAUSE_MILLISECONDS = 300;
const MIGRATION = '-before-migration';
const RESTORE = '-before-restore';
/** The time that it was taken, with dashes for the colons that Windows does not allow. */
const FILE_NAME = new RegExp(
  `^([\\d-]{10}T)(\\d\\d)-(\\d\\d)-([\\d.]{6}Z)(${MIGRATION}|${RESTORE})?\\.(\\w+)$`,
);

/** Copies of campaigns or of libraries, in a folder for each. */
export class Backups {
  constructor(
    private readonly folder: string,
    private readonly extension = EXTENSION,
  ) {}

  /** Newest first. A backup's id is its path inside the folder. */
  list(): BackupView[] {
    const shelves = existsSync(this.folder)
      ? readdirSync(this.folder, { withFileTypes: true })
      : [];
    return shelves
      .filter((shelf) => shelf.isDirectory())
      .flatMap(({ name }) => this.on(name))
      .sort((first, second) => second.takenAt - first.takenAt);
  }

  find(id: string): BackupView {
    return (
      this.list().find((other) => other.id === id) ??
      refuse('missing', 'That backup is no longer there.')
    );
  }

  isOf(path: string, { id }: BackupView): boolean {
    return dirname(id) === this.shelfOf(path);
  }

  pathOf(id: string): string {
    return join(this.folder, id);
  }

  /** Never rotated away, since an older Spellclock can open nothing that came after it. */
  takeBeforeMigration(path: string, connection: Connection): void {
    connection.copyTo(this.newPath(path, MIGRATION));
  }

  /** Never rotated away either, since it is all that is left of the file. */
  takeBeforeRestore(path: string, connection: Connection): void {
    connection.copyTo(this.newPath(path, RESTORE));
  }

  /** At the first pause in play. Closing the file gives its backup up, which is no fault. */
  takeSoon(path: string, connection: Connection, onFailed: (error: unknown) => void): void {
    const { rowsWritten } = connection;
    setTimeout(() => {
      if (!connection.isOpen) return;
      if (connection.rowsWritten > rowsWritten) return this.takeSoon(path, connection, onFailed);
      this.takeOnOpening(path, connection).catch(
        (error: unknown) => connection.isOpen && onFailed(error),
      );
    }, PAUSE_MILLISECONDS);
  }

  /** A file that has not changed since its last backup pushes no older one out. */
  async takeOnOpening(path: string, connection: Connection): Promise<void> {
    const shelf = this.shelfOf(path);
    const hasPendingSteps = (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0) > 0;
    const [latest] = this.on(shelf);
    if (latest && !hasPendingSteps && statSync(path).mtimeMs < latest.takenAt) return;
    await connection.copyInBackground(this.newPath(path, ''));
    for (const { id } of outdated(this.on(shelf))) rmSync(this.pathOf(id));
  }

  /** Two campaigns in different folders can have one file name. */
  private shelfOf(path: string): string {
    return `${basename(path, `.${this.extension}`)}.${createHash('sha256').update(path).digest('hex').slice(0, 8)}`;
  }

  private newPath(path: string, suffix: string): string {
    const folder = join(this.folder, this.shelfOf(path));
    mkdirSync(folder, { recursive: true });
    // What a copy that was cut short left behind.
    for (const file of readdirSync(folder))
      if (file.includes('.partial')) rmSync(join(folder, file));
    return join(
      folder,
      `${new Date().toISOString().replaceAll(':', '-')}${suffix}.${this.extension}`,
    );
  }

  private on(shelf: string): BackupView[] {
    const files = existsSync(this.pathOf(shelf)) ? readdirSync(this.pathOf(shelf)) : [];
    return files
      .sort()
      .reverse()
      .flatMap((file) => {
        const [, day, hours, minutes, seconds, occasion, extension] = FILE_NAME.exec(file) ?? [];
        if (!day || extension !== this.extension) return [];
        const id = join(shelf, file);
        return {
          id,
          campaign: shelf.slice(0, shelf.lastIndexOf('.')),
          takenAt: Date.parse(`${day}${hours}:${minutes}:${seconds}`),
          bytes: statSync(this.pathOf(id)).size,
          beforeMigration: occasion === MIGRATION,
          beforeRestore: occasion === RESTORE,
        };
      });
  }
}

/** Keeps the latest few and the last of each day of play, so that many launches in one evening lose no week. */
function outdated(newestFirst: readonly BackupView[]): BackupView[] {
  const routine = newestFirst.filter((backup) => !backup.beforeMigration && !backup.beforeRestore);
  const dayOf = ({ takenAt }: BackupView): string => new Date(takenAt).toDateString();
  const lastOfDays = routine.filter(
    (backup) => routine.find((other) => dayOf(other) === dayOf(backup)) === backup,
  );
  return routine
    .slice(LATEST_KEPT)
    .filter((backup) => !lastOfDays.slice(0, DAYS_KEPT).includes(backup));
}
