import { accessSync, constants, mkdirSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { app, dialog, ipcMain, Menu } from 'electron';
import { REQUEST_CHANNEL } from '../shared/contract/channels';
import { attempt } from '../shared/refusal';
import { Preferences } from './campaign/preferences';
import { runCommandLine, type Launch } from './cli/arguments';
import type { Core } from './core';
import { createGmWindow } from './shell/gm-window';
import { servePages } from './shell/pages';
import { restrictSession, restrictWindows } from './shell/security';
import { guarded } from './storage/failures';

/** Unpackaged, the first argument that is no flag is the app's own folder. */
function userArguments(): string[] {
  const args = process.argv.slice(1);
  const appIndex = process.defaultApp ? args.findIndex((arg) => !arg.startsWith('-')) : -1;
  return args.filter((_, index) => index !== appIndex);
}

function claimDataFolder(dataDir: string): void {
  const result = attempt(() =>
    guarded(() => {
      mkdirSync(dataDir, { recursive: true });
      accessSync(dataDir, constants.W_OK);
    }),
  );
  if (result.ok) return app.setPath('userData', dataDir);
  dialog.showErrorBox(
    `Spellclock cannot keep its data in ${dataDir}.`,
    `${result.refusal.message} Name another with --data-dir.`,
  );
  process.exit(1);
}

/** The window comes first, so that its process starts up while this one loads the core. */
async function openWindow(dataDir: string, launch: Launch): Promise<Core> {
  const preferences = new Preferences(dataDir);
  const window = createGmWindow(preferences);
  enableCompileCache(join(dataDir, 'Code Cache', 'main'));
  const { startCore } = await import('./core');
  return startCore(window, dataDir, preferences, launch);
}

function run(dataDir: string, launch: Launch): void {
  restrictWindows();
  Menu.setApplicationMenu(null);
  const core: Promise<Core> = app.whenReady().then(() => {
    restrictSession();
    servePages(async (id) => (await core).readImage(id));
    return openWindow(dataDir, launch);
  });
  ipcMain.handle(REQUEST_CHANNEL, async (event, name, body) =>
    (await core).answer(event, name, body),
  );
  app.on('window-all-closed', () => app.quit());
  app.on('second-instance', async (_event, _args, _folder, next) =>
    (await core).handOver(next as Launch),
  );
  app.on('open-file', async (event, file) => {
    event.preventDefault();
    (await core).handOver({ file });
  });
}

const launch = await runCommandLine(userArguments());
if (launch) {
  const dataDir = launch.dataDir ?? app.getPath('userData');
  claimDataFolder(dataDir);
  // A second launch hands its file to the first, and leaves.
  if (app.requestSingleInstanceLock(launch)) run(dataDir, launch);
  else app.exit();
} else {
  // A pipe takes a long report in pieces, and exiting at once would cut it short.
  process.stdout.write('', () => process.exit());
}
