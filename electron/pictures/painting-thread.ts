import { parentPort, workerData } from 'node:worker_threads';
import type { TileOrder } from '../../shared/features/board/players-pictures';
import { encode, type Pixels } from './codecs';
import { painterOf } from './tiles';

// The entry of the thread that holds one picture's pixels, and paints its tiles.

const paint = painterOf(workerData as Pixels);
parentPort?.on('message', async (order: TileOrder) =>
  parentPort?.postMessage(await encode(paint(order))),
);
