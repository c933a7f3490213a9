import { refuse } from '../../kernel/refusal';

// Kept apart from the reader, which is loaded only when wanted. docs/map-files.md lists these.

export const MAP_FILE_ENDINGS = ['.dd2vtt', '.uvtt', '.df2vtt'];

const MAX_MAP_FILE_MB = 150;
export const MAX_PICTURE_SIDE = 16_384;
export const MAX_MEGAPIXELS = 150;
/** On the picture or off it. */
export const MAX_PORTALS = 5_000;
/** Numbers and other values in the file. A point of a wall is two. */
export const MAX_VALUES = 500_000;

export function isMapFile(name: string): boolean {
  return MAP_FILE_ENDINGS.some((ending) => name.toLowerCase().endsWith(ending));
}

export function refuseOversizedMap(bytes: number): void {
  if (bytes > MAX_MAP_FILE_MB * 2 ** 20)
    refuse('invalid', `It is over ${MAX_MAP_FILE_MB} MB. Export it with fewer pixels to a square.`);
}
