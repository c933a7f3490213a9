import { mkdirSync } from 'node:fs';

import { app, Menu } from 'electron';
import { Desk } from './campaign/desk';
import { Preferences } from './campaign/preferences';
import { runCommandLine } from './cli/arguments';
import { serveRequests } from './shell/ipc';
import { requestHandlers } from './shell/requests';
import { restrictWindows, servePages } from './shell/security';
import { createGmWindow } from './shell/window';

/** Unpackaged, the first argument that is no flag is the app's own folder. */
function userArguments(): string[] {
  const args = process.argv.slice(1);
  const appIndex = process.defaultApp ? args.findIndex((arg) => !arg.startsWith('-')) : -1;
  return args.filter((_, index) => index !== appIndex);
}

const {
  file,
  sample,
  dataDir = app.getPath('userData'),
} = runCommandLine(userArguments()) ?? process.exit(0);
mkdirSync(dataDir, { recursive: true });
app.setPath('userData', dataDir);
restrictWindows();
Menu.setApplicationMenu(null);

const preferences = new Preferences(dataDir);
const desk = new Desk(dataDir, preferences);
desk.tryAtLaunch(() => {
  const path = file ?? preferences.values.lastPath;
  if (sample) desk.createSample(sample);
  else if (path) desk.open(path);
});

app.on('window-all-closed', () => app.quit());
app.on('will-quit', () => desk.release());

void app.whenReady().then(() => {
  servePages((id) => (desk.isOpen ? desk.campaign.file.readImage(id) : undefined));
  const window = createGmWindow(preferences.values.theme);
  serveRequests(window.webContents, requestHandlers(window, desk, preferences));
});
