import { existsSync, mkdirSync, rmSync, truncateSync } from 'node:fs';
import { basename, dirname, extname } from 'node:path';
import { resultOf } from '../../../shared/kernel/refusal';
import type { Connection } from '../connection';
import { removeDatabase, walOf, type Write } from '../database';
import { guarded } from '../failures';
import { freePath } from '../file-names';
import { PARTIAL, putInPlace } from '../whole-files';
import type { Backups } from './backups';
import type { Rescued } from './incidents';
import { digestOf, writeAfresh, type Revision } from './revision';
import type { Spare } from './spare';
import { renamedTo, stampOf, type Stamp } from './stamp';

/** An open file that is no longer as the app left it, and all that is left to rebuild it from. */
export interface Disturbance {
  connection: Connection;
  stamp: Stamp;
  /** What the file alone held, and what has been written to its `-wal` since. */
  revision: Revision;
  writes: readonly Write[];
  spare: Spare | null;
  backups: Backups;
  /** Where the file goes if its folder is gone or full. Null for a file that has to keep its path. */
  refuge: string | null;
}

function stemOf(path: string): string {
  return basename(path, extname(path));
}

/** SQLite would move its `-wal` into whatever lies at the path, now or at the next opening. */
export function letGo(connection: Connection): void {
  const wal = walOf(connection.path);
  if (connection.isOpen && existsSync(wal)) truncateSync(wal);
  connection.close();
  rmSync(wal, { force: true });
}

function followRename(connection: Connection, path: string): Rescued {
  const from = connection.path;
  connection.checkpoint();
  letGo(connection);
  connection.reopen(path);
  return { type: 'renamed', from, path, hasLostHistory: false };
}

/** Writes this computer's version to `partial`, lets the file go, and says what is known of both. */
function secure(
  { connection, stamp, revision, writes, spare }: Disturbance,
  partial: string,
): { isOtherTheSame: boolean; hasLostHistory: boolean } {
  const { path, format } = connection;
  // A file that was moved or replaced lives on for as long as it is open. One written over does not.
  const isWrittenOver = stampOf(path)?.identity === stamp.identity;
  // Wherever it was moved to, it is then whole too.
  if (!isWrittenOver) resultOf(() => connection.checkpoint());
  spare?.copyTo(partial);
  const isCopied = spare !== null || resultOf(() => connection.copyTo(partial)).ok;
  letGo(connection);

  const ours = [revision.digest, ...(spare ? [digestOf(partial)] : [])];
  // A damaged file takes the place of no other, even one with the same steps.
  const isOtherTheSame = spare?.isSound !== false && ours.includes(digestOf(path) ?? '');
  const hasLostHistory = !spare && (!isCopied || (isWrittenOver && !isOtherTheSame));
  if (!hasLostHistory) return { isOtherTheSame, hasLostHistory };
  removeDatabase(partial);
  writeAfresh(partial, format, [...revision.writes, ...writes]);
  return { isOtherTheSame: false, hasLostHistory };
}

function rescueTo(home: string, disturbance: Disturbance): Rescued {
  const { connection, backups, refuge } = disturbance;
  const from = connection.path;
  const partial = home + PARTIAL;
  try {
    const { isOtherTheSame, hasLostHistory } = secure(disturbance, partial);
    const carryOn = (type: Rescued['type'], path: string): Rescued => {
      putInPlace(partial, path);
      connection.reopen(path);
      return { type, from, path, hasLostHistory };
    };
    if (!existsSync(from)) return carryOn('recreated', home);
    if (home !== from) return carryOn('forked', home);
    if (isOtherTheSame) return carryOn('unchanged', home);
    if (refuge) return carryOn('forked', freePath(dirname(home), `${stemOf(home)}-mine`));
    backups.setAside(home, 'replaced');
    return carryOn('reclaimed', home);
  } finally {
    removeDatabase(partial);
  }
}

/** Carries on in a file that holds every step. Another version that came from outside is kept too. */
export function rescue(disturbance: Disturbance): Rescued {
  const { connection, stamp, refuge } = disturbance;
  const from = connection.path;
  if (!refuge) {
    mkdirSync(dirname(from), { recursive: true });
    return rescueTo(from, disturbance);
  }
  const newName = connection.isOpen && renamedTo(from, stamp);
  if (newName) return followRename(connection, newName);
  const inPlace =
    existsSync(dirname(from)) && resultOf(() => guarded(() => rescueTo(from, disturbance)));
  if (inPlace && inPlace.ok) return inPlace.value;
  return rescueTo(freePath(refuge, stemOf(from)), disturbance);
}
