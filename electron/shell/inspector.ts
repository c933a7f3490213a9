import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { BUILD_FOLDER } from './paths';

/** Runs `storage/safekeeping/inspection-thread.ts` on one file. */
export async function inspectFile(path: string): Promise<boolean> {
  const thread = new Worker(join(BUILD_FOLDER, 'main', 'inspection.js'), { workerData: path });
  const [isSound] = await once(thread, 'message');
  return isSound === true;
}
