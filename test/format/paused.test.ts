import { describe, expect, test } from 'vitest';
import { decide } from '../../shared/play/decide';
import { essentials, kindOf, PAUSED } from './recording/paused';
import { openCopy } from './storage';
import { fixture, readRecords, VERSIONS } from './versions';

const openQuestion = ({ world }) => world.document('agenda').open;

/** A question from the history must still take an answer. One that needs a choice made may ask for it. */
function expectAnswerable(campaign) {
  const { ruleset, state } = campaign.world;
  const open = openQuestion(campaign);
  const result = open && decide(ruleset, state, { type: 'answer', questionId: open.id }, () => 1);
  expect(result?.refusal?.code ?? 'invalid').toBe('invalid');
}

describe.each(VERSIONS)('format %i', (version) => {
  test.each(PAUSED)(
    '$name opens whole, answers, undoes and redoes',
    { timeout: 300_000 },
    ({ name, kind }) => {
      const steps = readRecords(fixture(version, `${name}.jsonl`));
      const campaign = openCopy(fixture(version, `${name}.spellclock`), () => 1);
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
    },
  );
});
