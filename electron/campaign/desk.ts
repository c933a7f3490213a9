import { randomInt } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Push } from '../../shared/contract/requests';
import type { StartView } from '../../shared/contract/views';
import type { LogEntry } from '../../shared/model/log';
import type { State } from '../../shared/model/state';
import { newCampaign } from '../../shared/play/decide';
import { attempt, refuse } from '../../shared/refusal';
import { gameOf, GAMES, playSample } from '../../shared/rulesets/registry';
import { rulesetView } from '../../shared/views/details';
import { CampaignFile } from '../storage/campaign-file';
import { EXTENSION } from '../storage/format';
import { OpenCampaign } from './open-campaign';
import type { Preferences } from './preferences';
import { Library } from '../library/library';

const MAX_FILE_STEM = 50;

function rollDie(sides: number): number {
  return randomInt(1, sides + 1);
}

export function fileStem(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['campaign'];
  return [...words.join('-')].slice(0, MAX_FILE_STEM).join('');
}

/** Which campaign is open, and how to get to another. */
export class Desk {
  readonly folder: string;
  private current: { campaign: OpenCampaign; path: string } | null = null;
  private openLibrary: Library | null = null;
  private problem: string | null = null;

  constructor(
    private readonly dataDir: string,
    private readonly preferences: Preferences,
  ) {
    this.folder = join(dataDir, 'campaigns');
  }

  get isOpen(): boolean {
    return this.current !== null;
  }

  get campaign(): OpenCampaign {
    return this.current?.campaign ?? refuse('missing', 'No campaign is open.');
  }

  /** That of the open campaign's game. */
  get library(): Library {
    const { ruleset } = this.campaign.world;
    return (this.openLibrary ??= new Library(
      ruleset,
      join(this.dataDir, 'library', `${ruleset.id}.db`),
    ));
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
    const opened = attempt(() => new OpenCampaign(CampaignFile.open(path), rollDie));
    if (!opened.ok) refuse('storage', `${basename(path)} did not open. ${opened.refusal.message}`);
    this.adopt(opened.value, path);
  }

  /** For work that no window asked for: its refusal waits on the start screen. */
  tryAtLaunch(work: () => void): void {
    const result = attempt(work);
    if (!result.ok) this.problem = result.refusal.message;
  }

  close(): void {
    this.release();
    this.preferences.update({ lastPath: null });
  }

  /** Lets go of the file, but comes back to it at the next launch. */
  release(): void {
    this.remember();
    this.current?.campaign.close();
    this.openLibrary?.close();
    this.current = null;
    this.openLibrary = null;
    this.problem = null;
  }

  /** All that a window needs in order to show where the GM is. */
  screen(): Push {
    if (!this.current) return { type: 'start', view: this.startView() };
    const { campaign } = this.current;
    return { type: 'opened', ruleset: rulesetView(campaign.world.ruleset), view: campaign.view() };
  }

  private startView(): StartView {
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
    mkdirSync(this.folder, { recursive: true });
    const stem = fileStem(name);
    let path = join(this.folder, `${stem}.${EXTENSION}`);
    for (let copy = 2; existsSync(path); copy += 1) {
      path = join(this.folder, `${stem}-${copy}.${EXTENSION}`);
    }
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
