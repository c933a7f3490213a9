import { writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { guarded } from '../storage/failures';
import { writeWhole } from '../storage/whole-files';
import type { RequestContext } from './request-context';

/** Asks where a file goes and has it written. Gives its name, or null if the GM backs out. */
export async function saveAs(
  { shell, store, preferences }: RequestContext,
  suggested: string,
  write: (path: string) => void,
): Promise<string | null> {
  const path = await shell.askWhereToSave(suggested, preferences.values.lastFolder);
  if (!path) return null;
  store.checkTarget(path);
  guarded(() => write(path));
  preferences.update({ lastFolder: dirname(path) });
  return basename(path);
}

export function saveTextAs(
  context: RequestContext,
  suggested: string,
  text: () => string,
): Promise<string | null> {
  return saveAs(context, suggested, (path) =>
    writeWhole(path, (partial) => writeFileSync(partial, text())),
  );
}
