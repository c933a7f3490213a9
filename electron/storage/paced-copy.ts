import { open } from 'node:fs/promises';
import type Database from 'better-sqlite3';

const PAGES_AT_A_TIME = 100;
/** The disk is left alone for most of the time, so that a step's own flush seldom has to wait. */
const RESTING_MILLISECONDS = 6;
const NAP_MILLISECONDS = 0.25;
const NEVER_SIGNALLED = new Int32Array(new SharedArrayBuffer(4));

/**
 * SQLite flushes its copy at the end, on this thread, and a step would wait for all of it to reach
 * the disk. So each batch of pages is flushed on another thread before the next is copied.
 */
export async function copyPaced(database: Database.Database, path: string): Promise<void> {
  const copy = await open(path, 'w');
  let nextAt = 0;
  const noteFlushed = (): void => void (nextAt = performance.now() + RESTING_MILLISECONDS);
  const nextBatch = (): number => {
    if (performance.now() < nextAt) {
      // The driver cannot be told to wait, and would ask again without end on a core of its own.
      Atomics.wait(NEVER_SIGNALLED, 0, 0, NAP_MILLISECONDS);
      return 0;
    }
    nextAt = Infinity;
    // If the disk has failed, SQLite's own flush says so.
    copy.datasync().then(noteFlushed, noteFlushed);
    return PAGES_AT_A_TIME;
  };
  try {
    await database.backup(path, { progress: nextBatch });
  } finally {
    await copy.close();
  }
}
