import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

// Node's own compile cache is made before a module runs, and so holds next to none of its functions.

const CHECKSUM_BYTES = 4;

interface CachedScript<Exports> {
  exports: Exports;
  /** Keeps all that has been compiled so far, unless that came from the cache. */
  keepCompiled(): void;
}

/** V8 would take a damaged cache, or that of another script of the same length. */
function checksumOf(source: Buffer, compiled: Buffer): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32BE(crc32(compiled, crc32(source)));
  return checksum;
}

function compiledFor(source: Buffer, cachePath: string): Buffer | undefined {
  try {
    const stored = readFileSync(cachePath);
    const compiled = stored.subarray(CHECKSUM_BYTES);
    const isSound = checksumOf(source, compiled).equals(stored.subarray(0, CHECKSUM_BYTES));
    return isSound ? compiled : undefined;
  } catch {
    return undefined;
  }
}

/** Runs a CommonJS file from the code that an earlier run compiled. */
export function runCached<Exports>(path: string, cachePath: string): CachedScript<Exports> {
  const source = readFileSync(path);
  const script = new Script(`(function (exports, require) {${source.toString()}\n})`, {
    filename: path,
    cachedData: compiledFor(source, cachePath),
  });
  const exports = {} as Exports;
  script.runInThisContext()(exports, createRequire(path));
  return {
    exports,
    keepCompiled() {
      if (script.cachedDataRejected === false) return;
      const compiled = script.createCachedData();
      try {
        mkdirSync(dirname(cachePath), { recursive: true });
        writeFileSync(cachePath, Buffer.concat([checksumOf(source, compiled), compiled]));
      } catch {
        // With no cache, the next launch is only slower.
      }
    },
  };
}
