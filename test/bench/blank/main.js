import { app, BrowserWindow } from 'electron';

// The baseline: Electron with one window of Spellclock's size, and next to nothing in it.

void app.whenReady().then(() => {
  void new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,<main>Blank</main>');
});
