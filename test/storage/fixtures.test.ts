import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { CampaignFile } from '../../electron/storage/campaign-file';
import { FORMAT_VERSION } from '../../electron/storage/format';
import { attempt } from '../../shared/refusal';
import { GAMES, playSample } from '../../shared/rulesets/registry';
import { onDisk, scratchPath } from '../support/files';
import { RandomGm } from '../support/random-gm';

/** What a GM would notice if a migration lost it. */
function essentials(campaign) {
  const { encounter, rows, question, log } = campaign.view();
  return {
    round: encounter.round,
    rows: rows.map(({ name, hp, initiative, active }) => `${name} ${hp} ${initiative} ${active}`),
    question: question?.question.title ?? null,
    lastLine: log[0]?.text ?? null,
  };
}

/** Plays at random until a question is open, and notes how things stood after each step. */
function record(game, stem) {
  const gm = new RandomGm(7, 0);
  const { campaign, path } = onDisk(playSample(game).state, gm.rollDie);
  const steps = [essentials(campaign)];
  while (steps.length < 50 || !steps.at(-1).question) {
    const before = campaign.world;
    attempt(() => campaign.execute(gm.command(before)));
    if (campaign.world !== before) steps.push(essentials(campaign));
  }
  campaign.close();
  copyFileSync(path, `${stem}.spellclock`);
  writeFileSync(`${stem}.jsonl`, steps.map((step) => `${JSON.stringify(step)}\n`).join(''));
}

const VERSIONS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);

describe.each(VERSIONS)('format %i', (version) => {
  test.each(GAMES.map((game) => [game.ruleset.id, game]))(
    '%s opens whole, answers, undoes and redoes',
    (id, game) => {
      const stem = `test/fixtures/format-${version}/${id}`;
      const isNew = version === FORMAT_VERSION && !existsSync(`${stem}.spellclock`);
      if (isNew && process.env.SPELLCLOCK_RECORD) record(game, stem);

      const steps = readFileSync(`${stem}.jsonl`, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      const path = scratchPath();
      copyFileSync(`${stem}.spellclock`, path);
      const campaign = new OpenCampaign(CampaignFile.open(path), () => 1);
      expect(essentials(campaign)).toEqual(steps.at(-1));

      campaign.execute({ type: 'answer', questionId: campaign.view().question.id });
      for (const step of steps.toReversed()) {
        campaign.undo();
        expect(essentials(campaign)).toEqual(step);
      }
      for (const step of steps.slice(1)) {
        campaign.redo();
        expect(essentials(campaign)).toEqual(step);
      }
      campaign.close();
    },
  );
});
