import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { BackupView } from '../../shared/contract/views';
import type { Connection } from './connection';
import { EXTENSION } from './format';

const LATEST_KEPT = 5;
const DAYS_KEPT = 10;
const MIGRATION = '-before-migration';
/** The time that it was taken, with dashes for the colons that Windows does not allow. */
const FILE_NAME = new RegExp(
  `^([\\d-]{10}T)(\\d\\d)-(\\d\\d)-([\\d.]{6}Z)(${MIGRATION})?\\.${EXTENSION}$`,
);

/** Copies of campaigns, in a folder for each. */
export class Backups {
  constructor(private readonly folder: string) {}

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

  isOf(path: string, { id }: BackupView): boolean {
    return dirname(id) === shelfOf(path);
  }

  pathOf(id: string): string {
    return join(this.folder, id);
  }

  /** Never rotated away, since an older Spellclock can open nothing that came after it. */
  takeBeforeMigration(path: string, connection: Connection): void {
    connection.copyTo(this.newPath(path, MIGRATION));
  }

  /** A campaign that has not changed since its last backup pushes no older one out. */
  async takeOnOpening(path: string, connection: Connection): Promise<void> {
    const shelf = shelfOf(path);
    const hasPendingSteps = (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0) > 0;
    const [latest] = this.on(shelf);
    if (latest && !hasPendingSteps && statSync(path).mtimeMs < latest.takenAt) return;
    await connection.copyInBackground(this.newPath(path, ''));
    for (const { id } of outdated(this.on(shelf))) rmSync(this.pathOf(id));
  }

  private newPath(path: string, suffix: string): string {
    const folder = join(this.folder, shelfOf(path));
    mkdirSync(folder, { recursive: true });
    // What a copy that was cut short left behind.
    for (const file of readdirSync(folder))
      if (file.includes('.partial')) rmSync(join(folder, file));
    return join(folder, `${new Date().toISOString().replaceAll(':', '-')}${suffix}.${EXTENSION}`);
  }

  private on(shelf: string): BackupView[] {
    const files = existsSync(this.pathOf(shelf)) ? readdirSync(this.pathOf(shelf)) : [];
    return files
      .sort()
      .reverse()
      .flatMap((file) => {
        const [, day, hours, minutes, seconds, migration] = FILE_NAME.exec(file) ?? [];
        if (!day) return [];
        const id = join(shelf, file);
        return {
          id,
          campaign: shelf.slice(0, shelf.lastIndexOf('.')),
          takenAt: Date.parse(`${day}${hours}:${minutes}:${seconds}`),
          bytes: statSync(this.pathOf(id)).size,
          beforeMigration: migration !== undefined,
        };
      });
  }
}

/** Two campaigns in different folders can have one file name. */
function shelfOf(path: string): string {
  return `${basename(path, `.${EXTENSION}`)}.${createHash('sha256').update(path).digest('hex').slice(0, 8)}`;
}

/** Keeps the latest few and the last of each day of play, so that many launches in one evening lose no week. */
function outdated(newestFirst: readonly BackupView[]): BackupView[] {
  const routine = newestFirst.filter(({ beforeMigration }) => !beforeMigration);
  const dayOf = ({ takenAt }: BackupView): string => new Date(takenAt).toDateString();
  const lastOfDays = routine.filter(
    (backup) => routine.find((other) => dayOf(other) === dayOf(backup)) === backup,
  );
  return routine
    .slice(LATEST_KEPT)
    .filter((backup) => !lastOfDays.slice(0, DAYS_KEPT).includes(backup));
}
