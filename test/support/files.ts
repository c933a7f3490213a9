import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { CampaignFile } from '../../electron/storage/campaign-file';

export function scratchPath(name = 'test.spellclock') {
  const folder = mkdtempSync(join(tmpdir(), 'spellclock-'));
  // A copy that was begun in the background can still put its file there after the test has ended.
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return join(folder, name);
}

/** Puts a state in a file, and plays on from there. */
export function onDisk(state, rollDie = () => 1, path = scratchPath()) {
  const saved = {
    path,
    campaign: new OpenCampaign(CampaignFile.create(path, state, []), rollDie),
    reopen() {
      saved.campaign.close();
      saved.campaign = new OpenCampaign(CampaignFile.open(path), rollDie);
    },
  };
  onTestFinished(() => saved.campaign.close());
  return saved;
}

/** The table's state after being written to a file and read back. */
export function restart(table) {
  const saved = onDisk(table.state);
  saved.reopen();
  table.state = saved.campaign.world.state;
}

export { REFERENCE_FOLDER } from './reference';
