import { readFileSync, statSync } from 'node:fs';
import { refuse } from '../../shared/kernel/refusal';

/** Of a file that was named on the command line. */
export function bytesOf(path: string, refuseOversized: (bytes: number) => void): Uint8Array {
  try {
    refuseOversized(statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return refuse(
      'missing',
      { ENOENT: 'There is no such file.', EISDIR: 'It is a folder.' }[code] ??
        `It cannot be read (${code}).`,
    );
  }
}
