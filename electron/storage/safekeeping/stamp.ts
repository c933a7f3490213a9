import { readdirSync, statSync, type BigIntStats } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { walOf } from '../database';

/** What shows whether another program has touched a file. */
export interface Stamp {
  /** Stays with the file when it is renamed. */
  identity: string;
  written: string;
  wal: string | undefined;
}

/** Null for whatever reason the file cannot be reached, such as a drive that is unplugged. */
function statOf(path: string): BigIntStats | null {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return null;
  }
}

export function stampOf(path: string): Stamp | null {
  const file = statOf(path);
  return (
    file && {
      identity: `${file.dev} ${file.ino}`,
      written: `${file.size} ${file.mtimeNs}`,
      wal: statOf(walOf(path))?.ino.toString(),
    }
  );
}

/** Where the file of this stamp is now, if it has only been given another name in its folder. */
export function renamedTo(path: string, { identity, written }: Stamp): string | undefined {
  const folder = dirname(path);
  return (statOf(folder)?.isDirectory() ? readdirSync(folder) : [])
    .filter((name) => extname(name) === extname(path))
    .map((name) => join(folder, name))
    .find((other) => {
      const stamp = other === path ? null : stampOf(other);
      return stamp?.identity === identity && stamp.written === written;
    });
}
