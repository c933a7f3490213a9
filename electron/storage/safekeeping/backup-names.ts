import { OCCASIONS, type Occasion } from '../../../shared/app/contract/views';

// All that is known of a backup is in its name, so that nothing has to open it.

const LATEST_KEPT = 5;
const DAYS_KEPT = 10;

export interface BackupName {
  takenAt: number;
  /** Orders the backups of one file, which a wrong clock cannot. It is 0 in those of format 1. */
  serial: number;
  /** That of the revision it holds. */
  digest: string | null;
  occasion: Occasion;
}

/** The time has dashes for the colons that Windows does not allow. */
const PATTERN = new RegExp(
  String.raw`^([\d-]{10}T)(\d\d)-(\d\d)-([\d.]{6}Z)(?:-(\d+))?(?:-([0-9a-f]{12}))?` +
    String.raw`(?:-(${OCCASIONS.join('|')}))?\.(\w+)$`,
);

export function backupName(name: BackupName, extension: string): string {
  const { takenAt, serial, digest, occasion } = name;
  const time = new Date(takenAt).toISOString().replaceAll(':', '-');
  const parts = [time, serial, digest, occasion !== 'routine' && occasion];
  return `${parts.filter(Boolean).join('-')}.${extension}`;
}

export function readBackupName(file: string, extension: string): BackupName | null {
  const [, day, hours, minutes, seconds, serial = 0, digest = null, occasion, ending] =
    PATTERN.exec(file) ?? [];
  if (ending !== extension) return null;
  return {
    takenAt: Date.parse(`${day}${hours}:${minutes}:${seconds}`),
    serial: Number(serial),
    digest,
    occasion: OCCASIONS.find((known) => known === occasion) ?? 'routine',
  };
}

/**
 * Of the routine backups, the latest few stay and the last of each day of play, so that one long
 * evening loses no week. A damaged one pushes out only the damaged one before it.
 */
export function outdated<Backup extends BackupName>(latestFirst: readonly Backup[]): Backup[] {
  const made = (on: Occasion): Backup[] => latestFirst.filter(({ occasion }) => occasion === on);
  const routine = made('routine');
  const dayOf = ({ takenAt }: Backup): string => new Date(takenAt).toDateString();
  const lastOfDays = routine
    .filter((backup) => routine.find((other) => dayOf(other) === dayOf(backup)) === backup)
    .slice(0, DAYS_KEPT);
  return [
    ...routine.slice(LATEST_KEPT).filter((backup) => !lastOfDays.includes(backup)),
    ...made('damaged').slice(1),
  ];
}
