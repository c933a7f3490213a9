import { extname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { Shell } from '../threads';

/** Each is given a folder, since Electron would otherwise open it in Downloads. */
export function fileDialogs(
  window: BrowserWindow,
): Pick<Shell, 'askWhatToOpen' | 'askWhereToSave'> {
  return {
    askWhatToOpen: (name, extension, folder) =>
      dialog.showOpenDialogSync(window, {
        defaultPath: folder ?? app.getPath('documents'),
        filters: [{ name, extensions: [extension] }],
      })?.[0],
    askWhereToSave(suggested, folder) {
      const extension = extname(suggested).slice(1);
      return dialog.showSaveDialogSync(window, {
        defaultPath: join(folder ?? app.getPath('documents'), suggested),
        filters: [{ name: `${extension} file`, extensions: [extension] }],
      });
    },
  };
}
