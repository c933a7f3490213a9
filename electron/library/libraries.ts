import { copyFileSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { BackupView } from '../../shared/app/contract/views';
import { gameOf, GAMES } from '../../shared/app/registry';
import type { LibraryRuleset } from '../../shared/features/library/catalogue';
import { refuse } from '../../shared/kernel/refusal';
import { followLink, removeDatabase, walOf } from '../storage/database';
import { guarded } from '../storage/failures';
import type { Services } from '../storage/safekeeping/backup-routine';
import { Backups } from '../storage/safekeeping/backups';
import { putInPlace } from '../storage/whole-files';
import { Library } from './library';

const EXTENSION = 'db';

/** Opening and closing also takes in the steps that a crash left beside the file. */
function isReadable(ruleset: LibraryRuleset, path: string): boolean {
  const trial = new Library(ruleset, path);
  trial.close();
  return trial.problem === null;
}

/** The games' libraries and their backups. One is open at a time. */
export class Libraries {
  private readonly services: Services;
  private current: Library | null = null;

  constructor(
    private readonly folder: string,
    services: Omit<Services, 'backups'>,
  ) {
    this.services = { ...services, backups: new Backups(join(folder, 'backups'), EXTENSION) };
  }

  of(ruleset: LibraryRuleset): Library {
    if (this.current?.ruleset === ruleset) return this.current;
    this.close();
    return (this.current = new Library(ruleset, this.pathOf(ruleset), this.services));
  }

  listBackups(): BackupView[] {
    return this.services.backups.list().flatMap(({ id, stem, takenAt, bytes, occasion }) => {
      const game = GAMES.find(({ ruleset }) => ruleset.id === stem);
      if (!game) return [];
      const name = `The ${game.ruleset.name} library`;
      return { id, name, file: null, takenAt, bytes, occasion, isLibrary: true };
    });
  }

  /** What it replaces becomes a backup itself or, if it cannot be read, stays beside it. */
  restore(id: string): void {
    const { backups } = this.services;
    const { ruleset } = gameOf(backups.find(id).stem);
    const path = this.pathOf(ruleset);
    const incoming = `${path}.restoring`;
    try {
      guarded(() => copyFileSync(backups.pathOf(id), incoming));
      if (!isReadable(ruleset, incoming))
        refuse('storage', 'That backup cannot be read. Choose another.');
      this.close();
      guarded(() => {
        this.setAside(ruleset);
        putInPlace(incoming, path);
      });
    } finally {
      removeDatabase(incoming);
    }
  }

  close(): void {
    this.current?.close();
    this.current = null;
  }

  private setAside(ruleset: LibraryRuleset): void {
    const path = this.pathOf(ruleset);
    if (existsSync(path) && isReadable(ruleset, path))
      return this.services.backups.setAside(path, 'before-restore');
    const aside = `${path}.unread-${Date.now()}`;
    if (existsSync(path)) renameSync(path, aside);
    if (existsSync(walOf(path))) renameSync(walOf(path), walOf(aside));
  }

  private pathOf({ id }: LibraryRuleset): string {
    const path = join(this.folder, `${id}.${EXTENSION}`);
    return existsSync(path) ? followLink(path) : path;
  }
}
