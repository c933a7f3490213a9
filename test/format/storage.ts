import { copyFileSync, rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { CampaignFile } from '../../electron/storage/campaign-file';
import { scratchPath } from '../support/files';

// All that the format tests use of electron/.

export { readHouseRules, writeHouseRules } from '../../electron/campaign/house-rules-file';
export { FORMAT_VERSION } from '../../electron/storage/format';

function inPlay(file, rollDie) {
  const campaign = new OpenCampaign(file, rollDie);
  onTestFinished(() => campaign.close());
  return campaign;
}

/** Opening a file can migrate it, so a fixture is only ever opened as a copy. */
export function openCopy(path, rollDie) {
  const copy = scratchPath();
  copyFileSync(path, copy);
  return inPlay(CampaignFile.open(copy), rollDie);
}

export function createCampaign(state, rollDie) {
  return inPlay(CampaignFile.create(scratchPath(), state, []), rollDie);
}

export function addPicture(campaign, bytes) {
  return campaign.file.pictures.add(bytes);
}

export function saveCopy(campaign, path) {
  rmSync(path, { force: true });
  campaign.file.connection.copyTo(path);
}
