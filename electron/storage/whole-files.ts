import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { copyFile, open, rename, rm } from 'node:fs/promises';
import { removeDatabase, walOf } from './database';

// A file takes its name only once it is whole and on the disk.

export const PARTIAL = '.partial';

export function putInPlace(partial: string, path: string): void {
  const descriptor = openSync(partial, 'r+');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  // Steps that a crash left beside an older file of this name would be replayed into the new one.
  rmSync(walOf(path), { force: true });
  renameSync(partial, path);
}

export function writeWhole(path: string, write: (partial: string) => void): void {
  const partial = path + PARTIAL;
  try {
    removeDatabase(partial);
    write(partial);
    putInPlace(partial, path);
  } finally {
    removeDatabase(partial);
  }
}

export async function copyWholeInBackground(from: string, path: string): Promise<void> {
  const partial = path + PARTIAL;
  try {
    await copyFile(from, partial);
    const file = await open(partial, 'r+');
    await file.sync().finally(() => file.close());
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
