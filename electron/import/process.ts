import { runImport, type ImportJob } from './job';

// The entry of the process that reads a file, so that a long one stalls nothing and can be stopped.

process.parentPort.once('message', async ({ data }) => {
  let told = 0;
  const plan = await runImport(data as ImportJob, (share) => {
    if (share < told + 0.01) return;
    told = share;
    process.parentPort.postMessage(share);
  });
  process.parentPort.postMessage(plan);
});
