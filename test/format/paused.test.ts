import { describe, expect, test } from 'vitest';
import { decide } from '../../shared/app/decide';
import { ONLY } from '../../shared/kernel/model/state';
import { plainestAnswer } from '../support/answers';
import { essentials, kindOf, PAUSED } from './recording/paused';
import { openCopy } from './storage';
import { fixture, readRecords, VERSIONS } from './versions';

const openQuestion = ({ world }) => world.document('agenda').open;

/** A question from the history must still take an answer, and be settled by it. */
function expectAnswerable({ ruleset, state }, open) {
  const { refusal, value } = decide(ruleset, state, plainestAnswer(open), () => 1);
  expect(refusal, open.question.title).toBeUndefined();
  expect(value.state.agenda.get(ONLY).open?.id).not.toBe(open.id);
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
      const asking = [];
      for (const step of steps.toReversed()) {
        campaign.undo();
        expect(essentials(campaign)).toEqual(step);
        if (openQuestion(campaign)) asking.push(campaign.world);
      }
      expect(asking).not.toEqual([]);
      for (const world of asking) expectAnswerable(world, openQuestion({ world }));
      expect(campaign.view().undo).toBeNull();
      for (const step of [...steps.slice(1), answered]) {
        campaign.redo();
        expect(essentials(campaign)).toEqual(step);
      }
    },
  );
});
