import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { BUILD_FOLDER } from './paths';

/** A thread that started now would take its time from the first screen. */
const launched = setTimeout(1000);

/** Runs `storage/safekeeping/inspection-thread.ts` on one file. */
export async function inspectFile(path: string): Promise<boolean> {
  await launched;
  const thread = new Worker(join(BUILD_FOLDER, 'main', 'inspection.js'), { workerData: path });
  const [isSound] = await once(thread, 'message');
  return isSound === true;
}
