import { existsSync, realpathSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { refuse } from '../../shared/kernel/refusal';
import { walOf } from '../storage/database';
import { readBackupName } from '../storage/safekeeping/backup-names';
import { stampOf } from '../storage/safekeeping/stamp';

function resolved(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

export function isSameFile(path: string, other: string): boolean {
  const identity = stampOf(path)?.identity;
  return identity !== undefined && identity === stampOf(other)?.identity;
}

/** By its name, so that one in another data folder counts too. */
export function isBackup(path: string): boolean {
  const file = basename(resolved(path));
  return readBackupName(file, extname(file).slice(1)) !== null;
}

/** Windows, macOS and most synced folders take two such names for one file. */
function differsOnlyInCase(path: string, other: string): boolean {
  const folded = (name: string): string => name.normalize().toLowerCase();
  return folded(path) === folded(other);
}

export function refuseToOverwrite(path: string, openPath: string | undefined): void {
  const reject = (why: string): never =>
    refuse('storage', `Nothing was saved: ${basename(path)} ${why}. Choose another name.`);
  if (openPath && (isSameFile(path, openPath) || differsOnlyInCase(path, openPath)))
    reject('is the open campaign itself');
  if (isBackup(path)) reject('is a backup');
  // A lock does not reach another computer through a synced folder, but this file does.
  if (existsSync(path) && existsSync(walOf(resolved(path))))
    reject('is open in another Spellclock, or was not closed');
}
