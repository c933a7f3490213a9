import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { walOf } from './database';
import { guarded } from './failures';
import { EXTENSION } from './format';

const MAX_STEM = 50;
/** Windows takes these for devices, whatever their extension. */
const RESERVED = /^(con|prn|aux|nul|(com|lpt)[0-9¹²³])$/;

/** A name as any file system takes it. */
export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['campaign'];
  const stem = [...words.join('-')].slice(0, MAX_STEM).join('');
  return RESERVED.test(stem) ? `${stem}-campaign` : stem;
}

/** A path for a campaign that no file has yet. A stray `-wal` may be all that is left of another. */
export function freePath(folder: string, stem: string): string {
  guarded(() => mkdirSync(folder, { recursive: true }));
  const isTaken = (path: string): boolean => existsSync(path) || existsSync(walOf(path));
  let path = join(folder, `${stem}.${EXTENSION}`);
  for (let copy = 2; isTaken(path); copy += 1) path = join(folder, `${stem}-${copy}.${EXTENSION}`);
  return path;
}
