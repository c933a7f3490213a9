import { basename, dirname } from 'node:path';

/** The file was found changed from outside. Play goes on in `path`. */
export interface Rescued {
  type: 'renamed' | 'recreated' | 'forked' | 'reclaimed' | 'unchanged';
  from: string;
  path: string;
  /** The file was written over before it had a spare, so only the present could be kept. */
  hasLostHistory: boolean;
}

/** Something that befell an open file, with no request there to be refused with it. */
export type Incident =
  | Rescued
  | { type: 'damaged'; path: string }
  | { type: 'backupFailed'; cause: unknown }
  | { type: 'unsettled'; path: string; reason: string };

function rescueText({ type, from, path }: Rescued): string | null {
  const [before, now] = [basename(from), dirname(from) === dirname(path) ? basename(path) : path];
  return {
    renamed: `${before} was renamed to ${now}. Play goes on in that file, with every step kept.`,
    recreated: `${before} was moved or deleted while it was open. Spellclock has saved it again as ${now}, and play goes on there with every step kept.`,
    forked: `${before} was replaced by another version while it was open. Both are kept: the other has the old name, and yours is now ${now}. Play goes on in yours.`,
    reclaimed: `${before} was replaced by another version while it was open. Both are kept: yours is back in its place, and the other is under Restore a backup.`,
    unchanged: null,
  }[type];
}

/** What the GM is told, if there is anything. */
export function incidentText(incident: Incident): string | null {
  switch (incident.type) {
    case 'damaged':
      return `Part of ${basename(incident.path)} is damaged. Steps that need that part will be refused. Its sound backups are all kept: choose Restore a backup in the Campaign menu.`;
    case 'backupFailed':
      return 'No backup could be made. Your steps are still saved. Check that the disk has room.';
    case 'unsettled':
      return `${basename(incident.path)} could not be brought up to date, so do not copy or move it yet. ${incident.reason}`;
    default: {
      const text = rescueText(incident);
      const loss =
        ' Its older history, log and pictures could not be kept. If it has a backup, that has them.';
      return text && text + (incident.hasLostHistory ? loss : '');
    }
  }
}
