import { join } from 'node:path';
import { workerData } from 'node:worker_threads';
import type { CoreStart } from '../threads';
import { runCached } from './cached-script';

// The entry of the worker thread.

const start = workerData as CoreStart;
const core = runCached<typeof import('./core')>(
  join(start.buildFolder, 'main', 'core-script.cjs'),
  join(start.dataDir, 'Code Cache', 'core'),
);
const isCampaignOpen = core.exports.startCore(start);
// Only then has the code of a whole launch been compiled.
if (isCampaignOpen) setImmediate(core.keepCompiled);
