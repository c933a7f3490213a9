import { strFromU8, Unzip, UnzipInflate, unzipSync } from 'fflate/browser';
import { refuse } from '../../kernel/refusal';
import { MAX_UNPACKED_BYTES, MAX_UNPACKED_MB } from './limits';

/** Deflate grows about a thousandfold at most, so one step overshoots the limit by 16 MB at most. */
const STEP_BYTES = 2 ** 14;

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, index) => bytes[index] === byte);
}

export function refuseDamaged(): never {
  return refuse('invalid', 'This ZIP file is damaged. Save it again in the program that made it.');
}

function refuseTooLarge(): never {
  return refuse('invalid', `It unpacks to more than ${MAX_UNPACKED_MB} MB.`);
}

function orDamaged(work: () => void): void {
  try {
    work();
  } catch {
    refuseDamaged();
  }
}

function joined(chunks: readonly Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** A ZIP file. All that is taken out of it counts against one limit. */
export class Archive {
  private readonly declaredSizes = new Map<string, number>();
  private unpackedBytes = 0;

  constructor(private readonly bytes: Uint8Array) {
    orDamaged(() =>
      unzipSync(bytes, {
        filter: ({ name, originalSize }) => {
          this.declaredSizes.set(name, originalSize);
          return false;
        },
      }),
    );
  }

  get paths(): string[] {
    return [...this.declaredSizes.keys()];
  }

  /** The text of those of these files that the archive holds, by path. */
  read(paths: readonly string[]): Map<string, string> {
    const wanted = new Set(paths.filter((path) => this.declaredSizes.has(path)));
    const declared = [...wanted].reduce((sum, path) => sum + this.declaredSize(path), 0);
    if (this.unpackedBytes + declared > MAX_UNPACKED_BYTES) refuseTooLarge();

    const unpacked = this.inflate(wanted);
    const texts = new Map<string, string>();
    for (const path of wanted) {
      const chunks = unpacked.get(path) ?? refuseDamaged();
      const size = chunks.reduce((sum, { length }) => sum + length, 0);
      if (size !== this.declaredSize(path)) refuseDamaged();
      texts.set(path, strFromU8(joined(chunks, size)));
    }
    return texts;
  }

  private declaredSize(path: string): number {
    return this.declaredSizes.get(path) ?? 0;
  }

  /** In steps, counting what really comes out, because a declared size can be a lie. */
  private inflate(wanted: ReadonlySet<string>): Map<string, Uint8Array[]> {
    const unpacked = new Map<string, Uint8Array[]>();
    const unzip = new Unzip((file) => {
      if (!wanted.has(file.name)) return;
      const chunks: Uint8Array[] = [];
      unpacked.set(file.name, chunks);
      file.ondata = (error, chunk) => {
        if (error) throw error;
        chunks.push(chunk);
        this.unpackedBytes += chunk.length;
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    for (let start = 0; start < this.bytes.length; start += STEP_BYTES) {
      const end = start + STEP_BYTES;
      orDamaged(() => unzip.push(this.bytes.subarray(start, end), end >= this.bytes.length));
      if (this.unpackedBytes > MAX_UNPACKED_BYTES) refuseTooLarge();
    }
    return unpacked;
  }
}
