import { accessSync, constants, mkdirSync } from 'node:fs';
import { app, dialog, Menu } from 'electron';
import { resultOf } from '../shared/kernel/refusal';
import { runCommandLine, type Launch } from './cli/arguments';
import { startCoreThread } from './shell/core-thread';
import { readFirstLook } from './shell/first-look';
import { restrictWindows } from './shell/security';
import { openShell } from './shell/shell';
import { tuneChromium } from './shell/tuning';
import { guarded } from './storage/failures';

/** Unpackaged, the first argument that is no flag is the app's own folder. */
function userArguments(): string[] {
  const args = process.argv.slice(1);
  const appIndex = process.defaultApp ? args.findIndex((arg) => !arg.startsWith('-')) : -1;
  return args.filter((_, index) => index !== appIndex);
}

function claimDataFolder(dataDir: string): void {
  const result = resultOf(() =>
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

/** The core comes first, so that it loads while Electron gets ready. */
function run(dataDir: string, launch: Launch): void {
  const port = startCoreThread(dataDir, launch);
  tuneChromium();
  restrictWindows();
  Menu.setApplicationMenu(null);
  const handOver = app.whenReady().then(() => openShell(port, readFirstLook(dataDir)));
  app.on('window-all-closed', () => app.quit());
  app.on('second-instance', async (_event, _args, _folder, next) =>
    (await handOver)(next as Launch),
  );
  app.on('open-file', async (event, file) => {
    event.preventDefault();
    (await handOver)({ file });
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
