import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { PASS } from '../../../../kernel/dice/roll';
import { asTargets, idsOf } from '../../../../kernel/model/action';
import type { Verdict } from '../../../../kernel/model/progress';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { choiceQuestion } from '../../../../kernel/rules/questions';

// An area that is cast on one of its targets, who alone may keep it off.

function centredOn({ targets }: Visit, centreId: string): Verdict {
  const aroundIds = idsOf(targets).filter((id) => id !== centreId);
  return { outcome: PASS, targets: asTargets([centreId]), results: { aroundIds } };
}

/** Goes on with the centre alone. */
export const centring = defineActionCheck('edrilia.centring', z.strictObject({}), {
  ask(_terms, visit) {
    const { world, origin, targets } = visit;
    const [first, second] = targets;
    if (!second) return first ? centredOn(visit, first.id) : {};
    const heading = {
      title: `Whom is ${origin.name} cast on?`,
      rule: 'areas',
      cancelLabel: 'The spell is wasted',
    };
    const options = targets.map(({ id }) => ({ id, label: world.name(id) }));
    return { question: choiceQuestion(heading, options) };
  },
  answer: (_terms, visit, { outcome }) => (outcome ? centredOn(visit, outcome) : {}),
  odds: (_terms, _visit, onward) => onward(PASS),
});

const aroundSchema = z.object({ aroundIds: z.array(z.string()).default([]) });

/** Brings back those whom centring left out, behind the centre. */
export const surrounding = defineActionCheck('edrilia.surrounding', z.strictObject({}), {
  ask: (_terms, { targets, results }) => ({
    outcome: PASS,
    targets: [...targets, ...asTargets(aroundSchema.parse(results).aroundIds)],
  }),
  answer: () => ({}),
  odds: (_terms, _visit, onward) => onward(PASS),
});
