import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PAGE = 'phone/index.html';
/** Its own script and styles, the fonts and the icon. */
const NEEDED = /^phone-|\.(?:woff2|svg)$/;

/** By path, the phone's page and all that it needs. Nothing else is ever served. */
export function pageFiles(folder: string): Map<string, Buffer<ArrayBuffer>> {
  const read = (file: string): Buffer<ArrayBuffer> => readFileSync(join(folder, file));
  const needed = readdirSync(join(folder, 'assets'))
    .filter((file) => NEEDED.test(file))
    .map((file) => [`/assets/${file}`, read(join('assets', file))] as const);
  return new Map([['/', read(PAGE)], ...needed]);
}
