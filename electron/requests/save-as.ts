import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { guarded } from '../storage/failures';
import type { Remote, Shell } from '../threads';

/** Asks where a file goes and has it written. Gives its name, or null if the GM backs out. */
export async function saveAs(
  shell: Remote<Shell>,
  suggested: string,
  write: (path: string) => void,
): Promise<string | null> {
  const path = await shell.askWhereToSave(suggested);
  if (!path) return null;
  guarded(() => write(path));
  return basename(path);
}

export function saveTextAs(
  shell: Remote<Shell>,
  suggested: string,
  text: () => string,
): Promise<string | null> {
  return saveAs(shell, suggested, (path) => writeFileSync(path, text()));
}
