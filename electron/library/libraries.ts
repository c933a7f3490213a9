import { copyFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { BackupView } from '../../shared/contract/views';
import type { Ruleset } from '../../shared/engine/world';
import { refuse } from '../../shared/refusal';
import { gameOf, GAMES } from '../../shared/rulesets/registry';
import { Backups } from '../storage/backups';
import { guarded } from '../storage/failures';
import { Library } from './library';

const EXTENSION = 'db';

/** The games' libraries and their backups. One is open at a time. */
export class Libraries {
  private readonly backups: Backups;
  private current: Library | null = null;

  constructor(
    private readonly folder: string,
    private readonly onBackupFailed: (error: unknown) => void,
  ) {
    this.backups = new Backups(join(folder, 'backups'), EXTENSION);
  }

  of(ruleset: Ruleset): Library {
    if (this.current?.ruleset === ruleset) return this.current;
    this.close();
    const path = this.pathOf(ruleset);
    const library = new Library(ruleset, path, (older) =>
      this.backups.takeBeforeMigration(path, older),
    );
    if (library.connection) this.backups.takeSoon(path, library.connection, this.onBackupFailed);
    return (this.current = library);
  }

  listBackups(): BackupView[] {
    return this.backups.list().flatMap((backup) => {
      const game = GAMES.find(({ ruleset }) => ruleset.id === backup.campaign);
      return game
        ? { ...backup, campaign: `The ${game.ruleset.name} library`, isLibrary: true }
        : [];
    });
  }

  /** What it replaces becomes a backup itself or, if it cannot be read, stays beside it. */
  restore(id: string): void {
    const { ruleset } = gameOf(this.backups.find(id).campaign);
    const path = this.pathOf(ruleset);
    const incoming = `${path}.restoring`;
    this.close();
    try {
      guarded(() => copyFileSync(this.backups.pathOf(id), incoming));
      const trial = new Library(ruleset, incoming);
      trial.close();
      if (!trial.isSound) refuse('storage', 'That backup cannot be read. Choose another.');
      guarded(() => {
        this.setAside(ruleset);
        renameSync(incoming, path);
      });
    } finally {
      rmSync(incoming, { force: true });
    }
  }

  close(): void {
    this.current?.close();
    this.current = null;
  }

  private setAside(ruleset: Ruleset): void {
    const path = this.pathOf(ruleset);
    const present = new Library(ruleset, path);
    try {
      if (present.connection) this.backups.takeBeforeRestore(path, present.connection);
    } finally {
      present.close();
    }
    // Steps that a crash left beside a file that is gone would be replayed into the restored one.
    if (present.isSound && existsSync(path)) return;
    const aside = `${path}.unread-${Date.now()}`;
    for (const ending of ['', '-wal'])
      if (existsSync(path + ending)) renameSync(path + ending, aside + ending);
  }

  private pathOf({ id }: Ruleset): string {
    return join(this.folder, `${id}.${EXTENSION}`);
  }
}
