import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { PASS } from '../../../kernel/dice/roll';
import { valuesSchema } from '../../../kernel/forms/field';
import { one } from '../../../kernel/forms/form';
import { questionForm } from '../../../kernel/forms/question-form';
import { asTargets, idsOf } from '../../../kernel/model/action';
import { logLine, type Consequence } from '../../../kernel/model/consequence';
import type { Verdict } from '../../../kernel/model/progress';
import type { Question } from '../../../kernel/model/question';
import type { Visit } from '../../../kernel/rules/action-parts';
import { opponentOptions } from '../../../kernel/rules/offer';
import { choiceQuestion, CONFIRM, rollQuestion } from '../../../kernel/rules/questions';
import { resistanceRoll } from '../sheet/checks';
import { flightIn, THROUGH } from './flight';
import { ignites, mediumForm, stoppedBy, wallModifier, type Medium } from './media';

// A spell crosses what lies between its caster and its targets, the nearest medium first.

const memoSchema = z.object({
  passed: z.int().default(0),
  /** The question that is open is whom it strikes instead. Otherwise it is a wall's. */
  isIntercepted: z.boolean().default(false),
});

function memoIn({ memo }: Visit): z.infer<typeof memoSchema> {
  return memoSchema.parse(memo ?? {});
}

function onward(visit: Visit, ...consequences: Consequence[]): Verdict {
  return { consequences, repeats: true, memo: { passed: memoIn(visit).passed + 1 } };
}

const struckForm = questionForm({ struck: one<string>('In the way', []) });

function whoIsInTheWay({ world, origin, targets }: Visit): Question {
  const others = opponentOptions(world, origin.sourceId ?? '').filter(
    ({ id }) => !idsOf(targets).includes(id),
  );
  const options = [...others, { id: '', label: 'Someone outside the fight' }];
  const heading = {
    title: `Whom does ${origin.name} strike?`,
    rule: 'media',
    cancelLabel: 'Let it strike nobody',
  };
  return choiceQuestion(
    heading,
    CONFIRM,
    struckForm.asked({ struck: { options, initial: options[0]?.id ?? '' } }),
  );
}

function throughTheWall(visit: Visit, wall: Medium): Question {
  const { sourceId: rollerId, name: label, spellLevel } = visit.origin;
  const roller = {
    rollerId,
    label,
    modifiers: [wallModifier(flightIn(visit).element, wall.element)],
  };
  const heading = { title: 'Through an elemental wall', rule: 'media', cancelLabel: 'Let it pass' };
  return rollQuestion(heading, resistanceRoll(roller, wall.level, spellLevel ?? 1));
}

function meet(visit: Visit, medium: Medium): Verdict {
  const { name } = visit.origin;
  const flight = flightIn(visit);
  const isElemental = flight.kind === 'elemental';
  const fate = stoppedBy(flight, medium);
  if (fate) {
    const consequences = [logLine(`${name} ${fate}.`)];
    if (!isElemental || medium.medium !== 'creature') return { consequences };
    return { consequences, question: whoIsInTheWay(visit), memo: { isIntercepted: true } };
  }
  if (isElemental && medium.medium === 'wall')
    return { question: throughTheWall(visit, medium), memo: visit.memo };
  return ignites(flight, medium)
    ? onward(visit, logLine(`${name} ignites the ${medium.medium}!`, 'danger'))
    : onward(visit);
}

export const crossing = defineActionCheck(
  'law.crossing',
  z.strictObject({ media: z.array(valuesSchema) }),
  {
    ask({ media }, visit) {
      const nearest = media[memoIn(visit).passed];
      return nearest ? meet(visit, mediumForm.read(nearest)) : { outcome: THROUGH };
    },

    answer(_terms, visit, { outcome, rolls, values }) {
      const { name } = visit.origin;
      if (memoIn(visit).isIntercepted) {
        const { struck } = struckForm.read(values);
        return struck ? { outcome: THROUGH, targets: asTargets([struck]) } : {};
      }
      if (outcome === PASS)
        return onward(visit, logLine(`${name} passes the wall.`, 'plain', rolls));
      return { consequences: [logLine(`${name} is stopped by the wall.`, 'plain', rolls)] };
    },

    cancel: (_terms, visit) => (memoIn(visit).isIntercepted ? {} : onward(visit)),
  },
);
