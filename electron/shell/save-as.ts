import { writeFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { dialog, type BrowserWindow } from 'electron';
import { guarded } from '../storage/failures';

/** Asks where a file goes and has it written. Returns its name, or null if the GM backs out. */
export function saveAs(
  window: BrowserWindow,
  suggested: string,
  write: (path: string) => void,
): string | null {
  const extension = extname(suggested).slice(1);
  const filters = [{ name: `${extension} file`, extensions: [extension] }];
  const path = dialog.showSaveDialogSync(window, { defaultPath: suggested, filters });
  if (!path) return null;
  guarded(() => write(path));
  return basename(path);
}

export function saveTextAs(
  window: BrowserWindow,
  suggested: string,
  text: () => string,
): string | null {
  return saveAs(window, suggested, (path) => writeFileSync(path, text()));
}
