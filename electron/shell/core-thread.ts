import { join } from 'node:path';
import { MessageChannel, Worker, type MessagePort } from 'node:worker_threads';
import { app, dialog } from 'electron';
import type { Launch } from '../cli/arguments';
import type { CoreStart } from '../threads';
import { logError } from './log';
import { BUILD_FOLDER } from './paths';

async function quitAfter(error: Error): Promise<void> {
  await logError('The core stopped.', error);
  await app.whenReady();
  dialog.showErrorBox(
    'Spellclock has to close.',
    `Every step is saved. Start it again to carry on. The cause: ${error.message}`,
  );
  app.exit(1);
}

/** Returns the port that leads to it. */
export function startCoreThread(dataDir: string, launch: Launch): MessagePort {
  const { port1, port2: port } = new MessageChannel();
  const workerData: CoreStart = { port, dataDir, buildFolder: BUILD_FOLDER, launch };
  // Left alone, its young heap doubles again and again over an evening.
  const resourceLimits = { maxYoungGenerationSizeMb: 24 };
  new Worker(join(BUILD_FOLDER, 'main', 'core.js'), {
    workerData,
    transferList: [port],
    resourceLimits,
  }).on('error', quitAfter);
  return port1;
}
