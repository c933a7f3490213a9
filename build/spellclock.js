#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { ensureBuild, ensurePackages, hasSources } from './setup/project.js';
import { ensureRuntime } from './setup/runtime.js';
import { ensureSandbox } from './setup/sandbox.js';
import { handOver, isRoot, main, root, SetupError } from './setup/shell.js';
import { ensureSystemPackages, hasDisplay } from './setup/system.js';

/**
 * better-sqlite3 crashes Node 20, so a campaign is read by Electron's own Node, which needs no display.
 * @param {string[]} args
 */
function readsCampaign([command, ...rest]) {
  const needsNone =
    rest.length === 0 || rest.some((arg) => /^(?:--party|--foes|--help|-h)(?:=|$)/.test(arg));
  return command === 'rehearse' && !needsNone;
}

await main(async () => {
  const args = process.argv.slice(2);
  // `npm start` moves to the project's folder; paths on the command line are the caller's.
  const viaNpmStart = process.env.npm_lifecycle_event === 'start';
  if (viaNpmStart && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

  if (hasSources) {
    ensurePackages();
    ensureBuild();
  }

  if (readsCampaign(args) && !process.versions.electron) {
    const electron = ensureRuntime();
    ensureSystemPackages(electron, { xvfb: false });
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
    return handOver(electron, [fileURLToPath(import.meta.url), ...args], { env });
  }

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
