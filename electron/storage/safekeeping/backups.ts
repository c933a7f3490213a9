import { createHash, randomUUID } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Occasion } from '../../../shared/app/contract/views';
import { refuse } from '../../../shared/kernel/refusal';
import { EXTENSION } from '../format';
import { PARTIAL, writeWhole } from '../whole-files';
import { backupName, outdated, readBackupName, type BackupName } from './backup-names';

const SPARES = 'spares';

export interface Backup extends BackupName {
  /** Its path inside the folder of backups. */
  id: string;
  /** The name of the file that it is a copy of, without the extension. */
  stem: string;
  bytes: number;
}

/** Copies of campaigns or of libraries, in a folder for each file. */
export class Backups {
  private hasTidied = false;

  constructor(
    private readonly folder: string,
    private readonly extension = EXTENSION,
  ) {}

  /** Newest first. */
  list(): Backup[] {
    return this.subfolders()
      .flatMap((subfolder) => this.in(subfolder))
      .sort((first, second) => second.takenAt - first.takenAt);
  }

  /** Of one file, in the order made, with the latest first. */
  of(path: string): Backup[] {
    return this.in(this.subfolderOf(path));
  }

  find(id: string): Backup {
    return (
      this.list().find((other) => other.id === id) ??
      refuse('missing', 'That backup is no longer there.')
    );
  }

  isOf(path: string, { id }: Backup): boolean {
    return dirname(id) === this.subfolderOf(path);
  }

  pathOf(id: string): string {
    return join(this.folder, id);
  }

  /** Copies a closed file byte for byte, so that even a damaged one is kept as it was. */
  setAside(path: string, occasion: Occasion): void {
    // An update that fails is tried again at each opening, and would leave a copy each time.
    const latest = this.of(path).find((backup) => backup.occasion === occasion);
    const isKept = latest?.bytes === statSync(path).size;
    if (isKept && readFileSync(this.pathOf(latest.id)).equals(readFileSync(path))) return;
    writeWhole(this.nextPath(path, occasion, null), (partial) => copyFileSync(path, partial));
  }

  nextPath(path: string, occasion: Occasion, digest: string | null): string {
    const serial = (this.of(path)[0]?.serial ?? 0) + 1;
    const name = backupName({ takenAt: Date.now(), serial, digest, occasion }, this.extension);
    return join(this.prepared(this.subfolderOf(path)), name);
  }

  rotate(path: string): void {
    for (const { id } of outdated(this.of(path))) rmSync(this.pathOf(id), { force: true });
  }

  nextSparePath(): string {
    return join(this.prepared(SPARES), randomUUID() + PARTIAL);
  }

  /** Two campaigns in different folders can have one file name. */
  private subfolderOf(path: string): string {
    const hash = createHash('sha256').update(path).digest('hex').slice(0, 8);
    return `${basename(path, `.${this.extension}`)}.${hash}`;
  }

  private subfolders(): string[] {
    const all = existsSync(this.folder) ? readdirSync(this.folder, { withFileTypes: true }) : [];
    return all.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  }

  /** Before the first copy is begun, whatever is half written was left by a crash. */
  private prepared(subfolder: string): string {
    for (const folder of this.hasTidied ? [] : this.subfolders()) {
      for (const file of readdirSync(this.pathOf(folder)))
        if (file.includes(PARTIAL)) rmSync(this.pathOf(join(folder, file)));
    }
    this.hasTidied = true;
    mkdirSync(this.pathOf(subfolder), { recursive: true });
    return this.pathOf(subfolder);
  }

  private in(subfolder: string): Backup[] {
    const files = existsSync(this.pathOf(subfolder)) ? readdirSync(this.pathOf(subfolder)) : [];
    const stem = subfolder.slice(0, subfolder.lastIndexOf('.'));
    return files
      .flatMap((file) => {
        const name = readBackupName(file, this.extension);
        const id = join(subfolder, file);
        return name ? { ...name, id, stem, bytes: statSync(this.pathOf(id)).size } : [];
      })
      .sort((first, second) => second.serial - first.serial || second.takenAt - first.takenAt);
  }
}
