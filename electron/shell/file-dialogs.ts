import { extname } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import type { Shell } from '../threads';

export function fileDialogs(
  window: BrowserWindow,
): Pick<Shell, 'askWhatToOpen' | 'askWhereToSave'> {
  return {
    askWhatToOpen: (name, extension, defaultPath) =>
      dialog.showOpenDialogSync(window, {
        defaultPath,
        filters: [{ name, extensions: [extension] }],
      })?.[0],
    askWhereToSave(suggested) {
      const extension = extname(suggested).slice(1);
      const filters = [{ name: `${extension} file`, extensions: [extension] }];
      return dialog.showSaveDialogSync(window, { defaultPath: suggested, filters });
    },
  };
}
