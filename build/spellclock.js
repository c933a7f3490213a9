#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { ensureBuild, ensurePackages, hasSources } from './setup/project.js';
import { rehearseOn, runtimeToRehearse } from './setup/rehearsing.js';
import { ensureRuntime } from './setup/runtime.js';
import { ensureSandbox } from './setup/sandbox.js';
import { handOver, isRoot, main, root, SetupError } from './setup/shell.js';
import { ensureSystemPackages, hasDisplay } from './setup/system.js';

await main(async () => {
  const args = process.argv.slice(2);
  // `npm start` moves to the project's folder; paths on the command line are the caller's.
  const viaNpmStart = process.env.npm_lifecycle_event === 'start';
  if (viaNpmStart && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

  const isHandedOver = Boolean(process.versions.electron);
  if (hasSources && !isHandedOver) {
    ensurePackages();
    ensureBuild();
  }

  const runtime = args[0] === 'rehearse' && !isHandedOver && runtimeToRehearse(args.slice(1));
  if (runtime) return rehearseOn(runtime, [fileURLToPath(import.meta.url), ...args]);

  /** @type {typeof import('../electron/cli/index')} */
  const cli = await import(new URL('../out/main/cli.js', import.meta.url).href);
  if (!(await cli.opensWindow(args))) return 0;

  const electron = ensureRuntime();
  ensureSystemPackages(electron, { xvfb: false });
  if (!hasDisplay) throw new SetupError('There is no display to open a window on.');
  ensureSandbox(electron, args);

  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  // Chromium refuses to start its sandbox as root.
  return handOver(electron, [root, ...args, ...(isRoot ? ['--no-sandbox'] : [])], { env });
});
