import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { Job } from '../../shared/app/rehearsal';

let running = 0;

/**
 * Each worker would compile the rules anew with V8's top tier, which takes longer than it saves.
 * The flag is the whole process's. Node 20 keeps that tier, since it has no middle one.
 */
function countWorker(by: 1 | -1): void {
  running += by;
  if (process.versions.electron) setFlagsFromString(running > 0 ? '--no-turbofan' : '--turbofan');
}

export function startWorker(buildFolder: string, jobs: readonly Job[]): Worker {
  // A run makes much that is soon dropped, so a larger young heap saves most collections.
  const options = { workerData: jobs, resourceLimits: { maxYoungGenerationSizeMb: 64 } };
  const worker = new Worker(join(buildFolder, 'main', 'rehearsal.js'), options);
  countWorker(1);
  return worker.once('exit', () => countWorker(-1));
}
