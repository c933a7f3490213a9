import { readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Chunk {
  file: string;
  imports?: string[];
  css?: string[];
  assets?: string[];
}

const PAGE = 'phone/index.html';

/** By path, the phone's page and all that the build says it needs. Nothing else is ever served. */
export function pageFiles(folder: string): Map<string, Buffer<ArrayBuffer>> {
  const read = (file: string): Buffer<ArrayBuffer> => readFileSync(join(folder, file));
  const manifest = JSON.parse(read('manifest.json').toString()) as Record<string, Chunk>;
  const filesOf = (key: string): string[] => {
    const { file, imports = [], css = [], assets = [] } = manifest[key] as Chunk;
    return [file, ...css, ...assets, ...imports.flatMap(filesOf)];
  };
  const needed = [...new Set(filesOf(PAGE))].map((file) => [`/${file}`, read(file)] as const);
  return new Map([['/', read(PAGE)], ...needed]);
}
