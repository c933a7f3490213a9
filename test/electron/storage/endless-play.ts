import { writeSync } from 'node:fs';
import { OpenCampaign } from '../../../electron/campaign/open-campaign';
import { CampaignFile } from '../../../electron/storage/campaign-file';
import { resultOf } from '../../../shared/kernel/refusal';
import { fingerprint } from '../../support/fingerprint';
import { RandomGm } from '../../support/random-gm';

// Plays the campaign at the given path until it is killed, and prints a line for each step that is done.

const [path, seed] = process.argv.slice(2);
const gm = new RandomGm(Number(seed), 0);
const campaign = new OpenCampaign(CampaignFile.open(path), gm.rollDie);

for (;;) {
  writeSync(1, `${campaign.file.journal.cursor} ${fingerprint(campaign)}\n`);
  resultOf(() => {
    if (gm.chance(0.8)) campaign.execute(gm.command(campaign.world));
    else if (gm.chance(0.6)) campaign.undo();
    else campaign.redo();
  });
}
