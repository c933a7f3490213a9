import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { Desk } from '../../electron/campaign/desk';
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

  desk = new Desk(this.dataDir, new Preferences(this.dataDir, expect.unreachable), this.services);

  constructor() {
    onTestFinished(() => this.desk.release());
  }

  get path() {
    return this.desk.campaign.file.connection.path;
  }

  beside(name) {
    return join(dirname(this.path), name);
  }

  /** Each is a step, and a line of the log that names it. */
  roll(...totals) {
    for (const total of totals) this.desk.campaign.execute({ type: 'roll', formula: `${total}` });
  }

  /** Waits until the file that was just opened has its spare, and does the upkeep of a pause. */
  async settle(owner = this.desk) {
    await expect.poll(() => this.inspections, { interval: 5 }).toBeGreaterThan(0);
    await owner.safekeeping.doUpkeep();
  }

  async create(name = 'Salt') {
    this.desk.create(name, 'edrilia');
    await this.settle();
    return this.path;
  }

  async open(path) {
    this.desk.release();
    this.inspections = 0;
    this.desk.open(path);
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
