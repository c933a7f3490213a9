import { parentPort, workerData } from 'node:worker_threads';
import { readMapFile, readPixels } from './reading';

// The entry of the thread that reads one file. A codec's memory is freed only when its thread ends.

export interface ReadingJob {
  wanted: 'map' | 'pixels';
  bytes: Uint8Array;
}

const { wanted, bytes } = workerData as ReadingJob;
if (wanted === 'map') {
  parentPort?.postMessage(await readMapFile(bytes));
} else {
  const result = await readPixels(bytes);
  parentPort?.postMessage(result, result.ok ? [result.value.data.buffer] : []);
}
