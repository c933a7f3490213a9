import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { OpenCampaign } from '../../electron/campaign/open-campaign';
import { CampaignFile } from '../../electron/storage/campaign-file';
import { FORMAT_VERSION } from '../../electron/storage/format';
import { decide } from '../../shared/play/decide';
import { GAMES } from '../../shared/rulesets/registry';
import { scratchPath } from '../support/files';
import { essentials, kindOf, QUESTION_KINDS, record } from './recording';

const VERSIONS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);
const FIXTURES = GAMES.flatMap((game) =>
  QUESTION_KINDS.map((kind) => [game.ruleset.id, kind, game]),
);

const openQuestion = ({ world }) => world.document('agenda').open;

/** A question from the history must still take an answer. One that needs a choice made may ask for it. */
function expectAnswerable(campaign) {
  const { ruleset, state } = campaign.world;
  const open = openQuestion(campaign);
  const result = open && decide(ruleset, state, { type: 'answer', questionId: open.id }, () => 1);
  expect(result?.refusal?.code ?? 'invalid').toBe('invalid');
}

describe.each(VERSIONS)('format %i', (version) => {
  test.each(FIXTURES)(
    '%s, paused in a %s, opens whole, answers, undoes and redoes',
    { timeout: 300_000 },
    (id, kind, game) => {
      const stem = `test/fixtures/format-${version}/${id}-${kind}`;
      const isNew = version === FORMAT_VERSION && !existsSync(`${stem}.spellclock`);
      if (isNew && process.env.SPELLCLOCK_RECORD) record(game, kind, stem);

      const steps = readFileSync(`${stem}.jsonl`, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      const path = scratchPath();
      copyFileSync(`${stem}.spellclock`, path);
      const campaign = new OpenCampaign(CampaignFile.open(path), () => 1);
      expect([kindOf(openQuestion(campaign)), essentials(campaign)]).toEqual([kind, steps.at(-1)]);

      campaign.execute({ type: 'answer', questionId: openQuestion(campaign).id });
      const answered = essentials(campaign);
      for (const step of steps.toReversed()) {
        campaign.undo();
        expect(essentials(campaign)).toEqual(step);
        expectAnswerable(campaign);
      }
      expect(campaign.view().undo).toBeNull();
      for (const step of [...steps.slice(1), answered]) {
        campaign.redo();
        expect(essentials(campaign)).toEqual(step);
      }
      campaign.close();
    },
  );
});
