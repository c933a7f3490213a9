import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { FAIL, PASS, passed, type Roll } from '../../../kernel/dice/roll';
import { form, whole } from '../../../kernel/forms/form';
import { type Consequence, logLine } from '../../../kernel/model/consequence';
import type { Verdict } from '../../../kernel/model/progress';
import { fails } from '../../../kernel/odds/chances';
import { passOr } from '../../../kernel/odds/rolls';
import type { Visit } from '../../../kernel/rules/action-parts';
import { HIT, MISS } from '../../../kernel/rules/combat';
import { choiceQuestion, CONFIRM, rollQuestion } from '../../../kernel/rules/questions';
import { resistanceRoll } from '../sheet/checks';
import { resistanceRoller } from '../sheet/rollers';
import { attackTableNamed } from '../sheet/settings';
import { statsOf } from '../sheet/sheet';
import { flightIn, THROUGH } from './flight';
import { HIT_OR_MISS, typedHit, lookedUp, resultForm } from './injuries';

// The checks of an attack spell that has reached its targets. The tables are the publisher's, so the GM reads them.

const NO_TERMS = z.strictObject({});

function attackText(visit: Visit, quickness = 0): string {
  const { total } = flightIn(visit);
  return total === null ? 'attack' : `attack of ${total - quickness}`;
}

const modifierForm = form({ modifier: whole('Resistance modifier', 0, [-300, 300]) });

export const baseAttack = defineActionCheck('law.baseAttack', NO_TERMS, {
  ask(_terms, visit) {
    const heading = {
      title: `A base ${attackText(visit)}`,
      rule: 'resistance',
      hint: 'Read the base attack table',
      cancelLabel: 'Let the spell fail',
    };
    return { question: choiceQuestion(heading, CONFIRM, modifierForm) };
  },
  answer: (_terms, _visit, { values }) => ({
    outcome: THROUGH,
    results: { resistanceModifier: modifierForm.read(values).modifier },
  }),
  odds: (_terms, _visit, onward) => onward(THROUGH),
});

function rollToResist(visit: Visit, id: string): Roll {
  const { world, origin } = visit;
  const roller = resistanceRoller(world, id, flightIn(visit).resistanceModifier);
  return resistanceRoll(roller, origin.casterLevel, statsOf(world, id).level);
}

export const resistance = defineActionCheck('law.resistance', NO_TERMS, {
  words: () => ({ label: 'Resistance', text: 'resisted' }),

  ask(_terms, visit) {
    const { origin, targets } = visit;
    const rolls = targets.map(({ id }) => rollToResist(visit, id));
    const heading = {
      title: `Resisting ${origin.name}`,
      rule: 'resistance',
      cancelLabel: 'Let them resist',
    };
    return { question: rollQuestion(heading, ...rolls) };
  },

  answer: (_terms, { origin }, { rolls }) => ({
    consequences: rolls.map((rolled) =>
      logLine(
        `${rolled.label} ${passed(rolled) ? 'resists' : 'is affected by'} ${origin.name}.`,
        'plain',
        [rolled],
      ),
    ),
    outcomes: Object.fromEntries(
      rolls.map((rolled) => [rolled.rollerId ?? '', passed(rolled) ? PASS : FAIL]),
    ),
  }),

  odds: (_terms, visit, onward) =>
    passOr(
      rollToResist(visit, visit.targets[0]?.id ?? ''),
      fails('resists', 'Resists'),
      onward(FAIL),
    ),
});

/** The outcomes so far, by target. */
function volleyIn({ memo }: Visit): Record<string, string> {
  return z.record(z.string(), z.string()).parse(memo ?? {});
}

function nextTarget(visit: Visit): string | undefined {
  const outcomes = volleyIn(visit);
  return visit.targets.find(({ id }) => !(id in outcomes))?.id;
}

/** The total that is to be looked up for the next target. Null if the roll was decided by hand. */
export function elementalTotal(visit: Visit): number | null {
  const [{ total }, id] = [flightIn(visit), nextTarget(visit)];
  return total === null || !id ? null : total - statsOf(visit.world, id).quickness;
}

function onToTheNext(visit: Visit, outcome: string, consequences: Consequence[] = []): Verdict {
  return {
    consequences,
    repeats: true,
    memo: { ...volleyIn(visit), [nextTarget(visit) ?? '']: outcome },
  };
}

/** Read off its table for one target after another. `addsMore` is that the spell has dice or a condition too. */
export const elementalAttack = defineActionCheck(
  'law.elementalAttack',
  z.strictObject({ addsMore: z.boolean() }),
  {
    ask({ addsMore }, visit) {
      const { world, origin, memo } = visit;
      const id = nextTarget(visit);
      if (!id) return { outcomes: volleyIn(visit) };
      const { table } = flightIn(visit);
      const read = lookedUp(world, {
        id,
        cause: origin.name,
        total: elementalTotal(visit),
        table: attackTableNamed(world, [table, origin.name]),
      });
      if (typeof read !== 'string') return onToTheNext(visit, read.outcome, read.consequences);
      const heading = {
        title: `${origin.name}: ${attackText(visit, statsOf(world, id).quickness)} on ${world.name(id)}`,
        rule: 'tables',
        hint: addsMore ? `${read}. A hit adds what the spell itself does` : read,
        cancelLabel: 'Spare them',
      };

      return { question: choiceQuestion(heading, HIT_OR_MISS, resultForm), memo };
    },

    answer(_terms, visit, { outcome, values }) {
      const { world, origin } = visit;
      const id = nextTarget(visit) ?? '';
      return outcome === HIT
        ? onToTheNext(visit, HIT, typedHit(world, id, origin.name, values))
        : onToTheNext(visit, MISS, [logLine(`${origin.name} misses ${world.name(id)}.`)]);
    },

    cancel: (_terms, visit) => onToTheNext(visit, MISS),
  },
);
