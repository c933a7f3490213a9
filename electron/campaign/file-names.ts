import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { guarded } from '../storage/failures';
import { EXTENSION } from '../storage/format';

const MAX_STEM = 50;

/** A name as any file system takes it. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['campaign'];
  return [...words.join('-')].slice(0, MAX_STEM).join('');
}

/** A path for a new campaign that no file has yet. */
export function freePath(folder: string, name: string): string {
  guarded(() => mkdirSync(folder, { recursive: true }));
  const stem = join(folder, fileStem(name));
  let path = `${stem}.${EXTENSION}`;
  for (let copy = 2; existsSync(path); copy += 1) path = `${stem}-${copy}.${EXTENSION}`;
  return path;
}
