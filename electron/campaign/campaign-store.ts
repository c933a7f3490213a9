import { randomInt } from 'node:crypto';
import { copyFileSync, existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { BackupView, FileView, StartView } from '../../shared/app/contract/views';
import { newCampaign } from '../../shared/app/decide';
import { gameOf, GAMES, playSample } from '../../shared/app/registry';
import { MAX_NAME } from '../../shared/kernel/forms/form';
import type { LogEntry } from '../../shared/kernel/model/log';
import type { State } from '../../shared/kernel/model/state';
import { refusalFor, refuse, resultOf } from '../../shared/kernel/refusal';
import { shortened } from '../../shared/kernel/text';
import { Libraries } from '../library/libraries';
import type { Library } from '../library/library';
import { CampaignFile } from '../storage/campaign-file';
import { removeDatabase } from '../storage/database';
import { guarded } from '../storage/failures';
import { fileStem, freePath } from '../storage/file-names';
import type { Services } from '../storage/safekeeping/backup-routine';
import { Backups } from '../storage/safekeeping/backups';
import type { Incident } from '../storage/safekeeping/incidents';
import { Safekeeping } from '../storage/safekeeping/safekeeping';
import { writeWhole } from '../storage/whole-files';
import { OpenCampaign } from './open-campaign';
import type { Preferences } from './preferences';
import { isBackup, isSameFile, refuseToOverwrite } from './protected-files';

const RESTORED = ' (restored)';

function rollDie(sides: number): number {
  return randomInt(1, sides + 1);
}

function fileView(path: string): FileView {
  return { fileName: basename(path), folder: dirname(path) };
}

/** Which campaign is open, and how to get to another. */
export class CampaignStore {
  readonly libraries: Libraries;
  private readonly folder: string;
  private readonly backups: Backups;
  private current: { campaign: OpenCampaign; safekeeping: Safekeeping } | null = null;
  private problem: string | null = null;

  constructor(
    dataDir: string,
    private readonly preferences: Preferences,
    private readonly services: Omit<Services, 'backups'>,
  ) {
    this.folder = join(dataDir, 'campaigns');
    this.backups = new Backups(join(dataDir, 'backups'));
    this.libraries = new Libraries(join(dataDir, 'library'), services);
  }

  get isOpen(): boolean {
    return this.current !== null;
  }

  get campaign(): OpenCampaign {
    return this.current?.campaign ?? refuse('missing', 'No campaign is open.');
  }

  /** That of the open campaign's game. */
  get library(): Library {
    return this.libraries.of(gameOf(this.campaign.world.ruleset.id).ruleset);
  }

  get safekeeping(): Safekeeping | undefined {
    return this.current?.safekeeping;
  }

  private get path(): string | undefined {
    return this.current?.campaign.file.connection.path;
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
    resultOf(() => this.safekeeping?.checkFile());
    if (this.path && isSameFile(path, this.path)) return;
    const opened = resultOf(() => (isBackup(path) ? this.openCopyOf(path) : this.openFile(path)));
    if (!opened.ok) refuse('storage', `${basename(path)} did not open. ${opened.refusal.message}`);
  }

  /** Under their campaigns' names, where those are known, and then the libraries'. */
  listBackups(): BackupView[] {
    const { recent } = this.preferences.values;
    const ofCampaigns = this.backups.list().map((backup) => {
      const { id, stem, takenAt, bytes, occasion } = backup;
      const known = recent.find(({ path }) => this.backups.isOf(path, backup));
      const [name, file] = known ? [known.name, fileView(known.path)] : [stem, null];
      return { id, name, file, takenAt, bytes, occasion, isLibrary: false };
    });
    return [...ofCampaigns, ...this.libraries.listBackups()];
  }

  restore(id: string): void {
    this.open(this.backups.pathOf(this.backups.find(id).id));
  }

  /** Refuses a path that saving a copy or an export must not take. */
  checkTarget(path: string): void {
    this.safekeeping?.checkFile();
    refuseToOverwrite(path, this.path);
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
    this.safekeeping?.close();
    this.remember();
    this.current?.campaign.close();
    this.libraries.close();
    this.current = null;
    this.problem = null;
  }

  startView(): StartView {
    return {
      rulesets: GAMES.map(({ ruleset: { id, name, presentation }, sample }) => ({
        id,
        name,
        blurb: presentation.blurb,
        sample: sample.name,
      })),
      recent: this.preferences.values.recent
        .filter(({ path }) => existsSync(path))
        .map((recent) => ({ ...recent, ...fileView(recent.path) })),
      problem: this.problem,
    };
  }

  private begin(name: string, state: State, entries: readonly LogEntry[]): void {
    this.adopt(CampaignFile.create(freePath(this.folder, fileStem(name)), state, entries));
  }

  private openFile(path: string): void {
    this.adopt(CampaignFile.open(path, (file) => this.backups.setAside(file, 'before-migration')));
  }

  /** A backup opens as a new campaign, so that it is never written to and overwrites nothing. */
  private openCopyOf(backup: string): void {
    const [stem = ''] = basename(dirname(backup)).split('.');
    const path = freePath(this.folder, `${fileStem(stem)}-restored`);
    try {
      guarded(() => writeWhole(path, (partial) => copyFileSync(backup, partial)));
      this.adopt(CampaignFile.open(path));
    } catch (error) {
      removeDatabase(path);
      throw error;
    }
    const name =
      shortened(this.campaign.world.campaign.name, MAX_NAME - RESTORED.length) + RESTORED;
    resultOf(() => this.campaign.execute({ type: 'renameCampaign', name }));
    this.remember();
  }

  private adopt(file: CampaignFile): void {
    const campaign = new OpenCampaign(file, rollDie);
    const report = (incident: Incident): void => {
      // The campaign may have moved to another file.
      this.remember();
      this.services.report(incident);
    };
    const services = { ...this.services, backups: this.backups, report };
    const safekeeping = Safekeeping.begin(file.connection, services, this.folder);
    this.release();
    this.current = { campaign, safekeeping };
    this.remember();
  }

  private remember(): void {
    const { path } = this;
    if (!path) return;
    const { campaign, ruleset } = this.campaign.world;
    const entry = { path, name: campaign.name, rulesetName: ruleset.name, usedAt: Date.now() };
    const others = this.preferences.values.recent.filter((recent) => recent.path !== path);
    this.preferences.update({ lastPath: path, recent: [entry, ...others] });
  }
}
