import { accessSync, constants, mkdirSync } from 'node:fs';
import { app, dialog, Menu } from 'electron';
import log from 'electron-log/main';
import { attempt } from '../shared/refusal';
import { Desk } from './campaign/desk';
import { Preferences } from './campaign/preferences';
import { runCommandLine, type Launch } from './cli/arguments';
import { serveRequests } from './requests/serve';
import { createGmWindow, reloadOnCrash } from './shell/gm-window';
import { Presenter } from './shell/presenter';
import { restrictWindows, servePages } from './shell/security';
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

async function run(dataDir: string, first: Launch): Promise<void> {
  const preferences = new Preferences(dataDir);
  const desk = new Desk(dataDir, preferences);
  restrictWindows();
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', () => desk.release());

  // These can come before the window exists.
  let launch = (next: Launch): void => void (first = next);
  app.on('second-instance', (_event, _args, _folder, next) => launch(next as Launch));
  app.on('open-file', (event, file) => {
    event.preventDefault();
    launch({ file });
  });

  await app.whenReady();
  servePages((id) => (desk.isOpen ? desk.campaign.file.readImage(id) : undefined));
  const show = new Presenter(createGmWindow(preferences), desk, preferences);
  serveRequests({ desk, preferences, show });
  reloadOnCrash(show.window, (message) => show.alert(message));
  desk.onBackupFailed = (error) => {
    log.warn('A backup failed.', error);
    show.alert(
      'No backup could be made. Your steps are still saved. Check that the disk has room.',
    );
  };
  desk.launch({ ...first, file: first.file ?? preferences.values.lastPath ?? undefined });
  // The page is not there to hear this, but the menu and the first views get built while it loads.
  show.screen();

  launch = (next) => {
    const before = desk.isOpen && desk.campaign;
    const problem = desk.launch(next);
    if (problem && before) show.alert(problem);
    else if (!before || before !== desk.campaign) show.screen();
    if (show.window.isMinimized()) show.window.restore();
    show.window.focus();
  };
}

const launch = await runCommandLine(userArguments());
if (launch) {
  const dataDir = launch.dataDir ?? app.getPath('userData');
  claimDataFolder(dataDir);
  // A second launch hands its file to the first, and leaves.
  if (app.requestSingleInstanceLock(launch)) void run(dataDir, launch);
  else app.exit();
} else {
  // A pipe takes a long report in pieces, and exiting at once would cut it short.
  process.stdout.write('', () => process.exit());
}
