import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { build } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { OpenCampaign } from '../../../electron/campaign/open-campaign';
import { CampaignFile } from '../../../electron/storage/campaign-file';
import { GAMES, playSample } from '../../../shared/app/registry';
import { onDisk } from '../../support/files';
import { fingerprint } from '../../support/fingerprint';
import { seeded } from '../../support/random-gm';

const KILLS = Number(process.env.SPELLCLOCK_KILLS ?? 100);
const FOLDER = 'node_modules/.cache/spellclock';

beforeAll(() =>
  build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: {
      ssr: 'test/electron/storage/endless-play.ts',
      outDir: FOLDER,
      rolldownOptions: { output: { entryFileNames: 'play.mjs' } },
    },
  }),
);

/** Returns the last step that the process said was done. */
async function playAndKill(path, seed, milliseconds) {
  const child = spawn(process.execPath, [`${FOLDER}/play.mjs`, path, seed], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  let printed = '';
  child.stdout.on('data', (chunk) => (printed += chunk));
  await Promise.race([once(child.stdout, 'data'), closed]);
  await setTimeout(milliseconds);
  child.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);
  const [step, print] = printed.trim().split('\n').at(-1).split(' ');
  return { step: Number(step), print };
}

test.each(GAMES.map((game, index) => [game.ruleset.id, game, index]))(
  `%s loses no acknowledged step to its share of ${KILLS} kills`,
  { timeout: KILLS * 3000 },
  async (_id, game, index) => {
    const { campaign: fresh, path } = onDisk(playSample(game).state);
    fresh.close();
    const random = seeded(index);
    let acknowledged;
    for (let kill = index; kill < KILLS; kill += GAMES.length) {
      acknowledged = await playAndKill(path, kill, 20 + random() * 200);
      const campaign = new OpenCampaign(CampaignFile.open(path), () => 1);
      expect(campaign.file.connection.all('PRAGMA integrity_check')).toEqual([
        { integrity_check: 'ok' },
      ]);
      // One more step may have been written, and not yet acknowledged.
      const ahead = campaign.file.journal.cursor - acknowledged.step;
      if (ahead === 1) campaign.undo();
      if (ahead === -1) campaign.redo();
      expect(fingerprint(campaign)).toBe(acknowledged.print);
      campaign.close();
    }
    expect(acknowledged.step).toBeGreaterThan(0);
  },
);
