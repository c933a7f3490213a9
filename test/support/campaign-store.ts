import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { CampaignStore } from '../../electron/campaign/campaign-store';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { Preferences } from '../../electron/campaign/preferences';
import { CampaignFile } from '../../electron/storage/campaign-file';
import { isSound } from '../../electron/storage/safekeeping/inspection';
import { scratchPath } from './files';

/** The app's file handling with no window, on a data folder of its own. */
export class Files {
  dataDir = dirname(scratchPath());
  incidents = [];
  inspections = 0;

  services = {
    inspect: async (path) => ((this.inspections += 1), isSound(path)),
    report: (incident) => this.incidents.push(incident),
  };

  store = new CampaignStore(
    this.dataDir,
    new Preferences(this.dataDir, expect.unreachable),
    this.services,
  );

  constructor() {
    onTestFinished(() => this.store.release());
  }

  get path() {
    return this.store.campaign.file.connection.path;
  }

  beside(name) {
    return join(dirname(this.path), name);
  }

  /** Each is a step, and a line of the log that names it. */
  roll(...totals) {
    for (const total of totals) this.store.campaign.execute({ type: 'roll', formula: `${total}` });
  }

  /** Waits until the file that was just opened has its spare, and does the upkeep of a pause. */
  async settle(owner = this.store) {
    await expect.poll(() => this.inspections, { interval: 5 }).toBeGreaterThan(0);
    await owner.safekeeping.doUpkeep();
  }

  async create(name = 'Salt') {
    this.store.create(name, 'edrilia');
    await this.settle();
    return this.path;
  }

  async open(path) {
    this.store.release();
    this.inspections = 0;
    this.store.open(path);
    await this.settle();
  }
}

/** The totals that `Files.roll` left in a closed file, checked against its history. */
export function rollsIn(path) {
  const campaign = new OpenCampaign(CampaignFile.open(path), () => 1);
  const totals = campaign.log().flatMap(({ text }) => /^(\d+) rolls/.exec(text)?.[1] ?? []);
  campaign.close();
  expect(isSound(path)).toBe(true);
  return totals.map(Number).reverse();
}
