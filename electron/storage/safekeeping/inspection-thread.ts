import { parentPort, workerData } from 'node:worker_threads';
import { isSound } from './inspection';

// The entry of the thread that reads a whole file, so that a long history holds up no step.

parentPort?.postMessage(isSound(workerData as string));
