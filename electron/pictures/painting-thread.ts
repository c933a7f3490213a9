import { parentPort, workerData } from 'node:worker_threads';
import type { TileOrder } from '../../shared/features/board/players-pictures';
import { encode, type Pixels } from './codecs';
import { paintTile } from './tiles';

// The entry of the thread that holds one picture's pixels, and paints its tiles.

parentPort?.on('message', async (order: TileOrder) =>
  parentPort?.postMessage(await encode(paintTile(workerData as Pixels, order))),
);
