import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { CampaignFile } from '../../electron/storage/campaign-file';

export function scratchPath(name = 'test.spellclock') {
  const folder = mkdtempSync(join(tmpdir(), 'spellclock-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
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
