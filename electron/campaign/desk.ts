import { randomInt } from 'node:crypto';
import { copyFileSync, existsSync, realpathSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { BackupView, StartView } from '../../shared/contract/views';
import type { LogEntry } from '../../shared/model/log';
import type { State } from '../../shared/model/state';
import { newCampaign } from '../../shared/play/decide';
import { attempt, refusalFor, refuse } from '../../shared/refusal';
import { gameOf, GAMES, playSample } from '../../shared/rulesets/registry';
import { CampaignFile } from '../storage/campaign-file';
import { Backups } from '../storage/backups';
import type { Connection } from '../storage/connection';
import { guarded } from '../storage/failures';
import { freePath } from './file-names';
import { OpenCampaign } from './open-campaign';
import type { Preferences } from './preferences';
import { Libraries } from '../library/libraries';
import type { Library } from '../library/library';

function rollDie(sides: number): number {
  return randomInt(1, sides + 1);
}

/** Which campaign is open, and how to get to another. */
export class Desk {
  readonly folder: string;
  readonly libraries: Libraries;
  private readonly backups: Backups;
  private current: { campaign: OpenCampaign; path: string } | null = null;
  private problem: string | null = null;

  constructor(
    dataDir: string,
    private readonly preferences: Preferences,
    private readonly onBackupFailed: (error: unknown) => void,
  ) {
    this.folder = join(dataDir, 'campaigns');
    this.backups = new Backups(join(dataDir, 'backups'));
    this.libraries = new Libraries(join(dataDir, 'library'), onBackupFailed);
  }

  get isOpen(): boolean {
    return this.current !== null;
  }

  get campaign(): OpenCampaign {
    return this.current?.campaign ?? refuse('missing', 'No campaign is open.');
  }

  /** That of the open campaign's game. */
  get library(): Library {
    return this.libraries.of(this.campaign.world.ruleset);
  }

  create(name: string, rulesetId: string): void {
    this.begin(name, newCampaign(gameOf(rulesetId).ruleset, name), []);
  }

  createSample(rulesetId: string): void {
    const game = gameOf(rulesetId);
    const { state, entries } = playSample(game);
    this.begin(game.sample.name, state, entries);
  }

  /** The campaign that is open stays open if the other cannot be read. */
  open(path: string): void {
    if (path === this.current?.path) return;
    const backUp = (older: Connection): void => this.backups.takeBeforeMigration(path, older);
    const opened = attempt(() => new OpenCampaign(CampaignFile.open(path, backUp), rollDie));
    if (!opened.ok) refuse('storage', `${basename(path)} did not open. ${opened.refusal.message}`);
    this.adopt(opened.value, path);
    this.backups.takeSoon(path, opened.value.file.connection, this.onBackupFailed);
  }

  /** Under their campaigns' names, where those are known, and then the libraries'. */
  listBackups(): BackupView[] {
    const { recent } = this.preferences.values;
    const ofCampaigns = this.backups.list().map((backup) => {
      const known = recent.find(({ path }) => this.backups.isOf(path, backup));
      return { ...backup, campaign: known?.name ?? backup.campaign };
    });
    return [...ofCampaigns, ...this.libraries.listBackups()];
  }

  /** Opens a backup as a new campaign, so that restoring overwrites nothing. */
  restore(id: string): void {
    const backup = this.backups.find(id);
    const path = freePath(this.folder, `${backup.campaign} restored`);
    try {
      guarded(() => copyFileSync(this.backups.pathOf(id), path));
      this.open(path);
    } catch (error) {
      rmSync(path, { force: true });
      throw error;
    }
    const { name } = this.campaign.world.campaign;
    attempt(() => this.campaign.execute({ type: 'renameCampaign', name: `${name} (restored)` }));
    this.remember();
  }

  saveCopy(path: string): void {
    const { campaign, current } = this;
    if (existsSync(path) && current && realpathSync(path) === realpathSync(current.path)) {
      refuse('invalid', 'That is the open campaign itself. Choose another name.');
    }
    campaign.file.connection.copyTo(path);
  }

  forget(path: string): void {
    this.preferences.update({
      recent: this.preferences.values.recent.filter((recent) => recent.path !== path),
    });
  }

  /** Opens what a command line asks for. Why it failed is returned, and waits on the start screen too. */
  launch({ file, sample }: { file?: string; sample?: string }): string | null {
    try {
      if (sample) this.createSample(sample);
      else if (file) this.open(file);
      return (this.problem = null);
    } catch (error) {
      return (this.problem = refusalFor(error).message);
    }
  }

  close(): void {
    this.release();
    this.preferences.update({ lastPath: null });
  }

  /** Lets go of the file, but comes back to it at the next launch. */
  release(): void {
    this.remember();
    this.current?.campaign.close();
    this.libraries.close();
    this.current = null;
    this.problem = null;
  }

  startView(): StartView {
    return {
      rulesets: GAMES.map(({ ruleset: { id, name, blurb }, sample }) => ({
        id,
        name,
        blurb,
        sample: sample.name,
      })),
      recent: this.preferences.values.recent.filter(({ path }) => existsSync(path)),
      problem: this.problem,
    };
  }

  private begin(name: string, state: State, entries: readonly LogEntry[]): void {
    const path = freePath(this.folder, name);
    this.adopt(new OpenCampaign(CampaignFile.create(path, state, entries), rollDie), path);
  }

  private adopt(campaign: OpenCampaign, path: string): void {
    this.release();
    this.current = { campaign, path };
    this.remember();
  }

  private remember(): void {
    if (!this.current) return;
    const { path, campaign } = this.current;
    const entry = {
      path,
      name: campaign.world.campaign.name,
      rulesetName: campaign.world.ruleset.name,
      usedAt: Date.now(),
    };
    const others = this.preferences.values.recent.filter((recent) => recent.path !== path);
    this.preferences.update({ lastPath: path, recent: [entry, ...others] });
  }
}
