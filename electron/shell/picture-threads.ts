import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { TileOrder } from '../../shared/features/board/players-pictures';
import type { MapFile } from '../../shared/importers/uvtt';
import type { Result } from '../../shared/kernel/refusal';
import type { Pixels } from '../pictures/codecs';
import type { ReadingJob } from '../pictures/reading-thread';
import { BUILD_FOLDER } from './paths';

/** A large picture's pixels are worth giving back once the party has left its map. */
const IDLE_MILLISECONDS = 20 * 60_000;

async function read<Value>(workerData: ReadingJob): Promise<Result<Value>> {
  const thread = new Worker(join(BUILD_FOLDER, 'main', 'reading.js'), { workerData });
  const [result] = await once(thread, 'message');
  return result;
}

export function readMapFile(bytes: Uint8Array): Promise<Result<MapFile>> {
  return read({ wanted: 'map', bytes });
}

/** Runs `pictures/painting-thread.ts` for one picture at a time. */
export class TilePainter {
  private current: { imageId: string; thread: Result<Worker> } | null = null;
  private idleTimer: NodeJS.Timeout | undefined;

  constructor(private readonly readImage: (id: string) => Promise<Uint8Array | undefined>) {}

  /** One tile at a time. Gives null if the campaign no longer holds the picture. */
  async paint(order: TileOrder): Promise<Result<Uint8Array | null>> {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.stop(), IDLE_MILLISECONDS).unref();
    const thread = await this.threadFor(order.background.imageId);
    if (!thread?.ok) return thread ?? { ok: true, value: null };
    thread.value.postMessage(order);
    const [value] = await once(thread.value, 'message');
    return { ok: true, value };
  }

  private async threadFor(imageId: string): Promise<Result<Worker> | null> {
    if (this.current?.imageId === imageId) return this.current.thread;
    const bytes = await this.readImage(imageId);
    if (!bytes) return null;
    this.stop();
    const pixels = await read<Pixels>({ wanted: 'pixels', bytes });
    const thread = pixels.ok ? { ...pixels, value: this.start(pixels.value) } : pixels;
    this.current = { imageId, thread };
    return thread;
  }

  private start(pixels: Pixels): Worker {
    return new Worker(join(BUILD_FOLDER, 'main', 'painting.js'), {
      workerData: pixels,
      transferList: [pixels.data.buffer],
    }).on('error', () => this.stop());
  }

  private stop(): void {
    if (this.current?.thread.ok) void this.current.thread.value.terminate();
    this.current = null;
  }
}
