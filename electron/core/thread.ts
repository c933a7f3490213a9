import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { workerData } from 'node:worker_threads';
import type { CoreStart } from '../threads';

// The entry of the worker thread. The cache has to be on before the core is loaded.

const start = workerData as CoreStart;
enableCompileCache(join(start.dataDir, 'Code Cache', 'main'));
const { startCore } = await import('./core');
startCore(start);
