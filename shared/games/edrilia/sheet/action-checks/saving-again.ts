import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { findCheck } from '../../../../actions/nodes/check';
import { MOST_DC, savingThrow } from '../../../../actions/nodes/saving-throw';
import { bonusesOn } from '../../../../actions/numbers/bonuses';
import { passed, type Roll } from '../../../../kernel/dice/roll';
import type { Values } from '../../../../kernel/forms/field';
import { form, labelled, one, whole } from '../../../../kernel/forms/form';
import { type Consequence, endOn, logLine } from '../../../../kernel/model/consequence';
import type { Effect } from '../../../../kernel/model/effect';
import type { Verdict } from '../../../../kernel/model/progress';
import type { Answer } from '../../../../kernel/model/question';
import { required } from '../../../../kernel/required';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { choiceQuestion, CONFIRM, rollQuestion } from '../../../../kernel/rules/questions';
import { SAVES, saveSchema } from '../sheet';
import { wholeEffectsOn } from '../../../../kernel/engine/suspension';

// A new save against whatever gives a condition. Not every effect keeps its save and its DC, so the GM confirms them.

const termsSchema = z.strictObject({
  conditions: z.array(z.string().max(80)).max(10),
  /** A resistance bonus, by how many targets share the spell. */
  bonuses: z.array(z.int()).min(1).max(10),
});
type Terms = z.infer<typeof termsSchema>;

const USUAL_DC = 15;

interface Hold {
  id: string;
  effect: Effect;
}

function holdsOn({ conditions }: Terms, { world, targets }: Visit): Hold[] {
  return targets.flatMap(({ id }) =>
    wholeEffectsOn(world, id)
      .filter((effect) => effect.conditions.some((condition) => conditions.includes(condition)))
      .map((effect) => ({ id, effect })),
  );
}

function askingWhich(holds: readonly Hold[], { world, origin }: Visit): Verdict {
  const inputs = holds.flatMap(({ id, effect: { name, dc, triggers } }, index) => {
    const again = triggers?.list.flatMap(({ action }) => action) ?? [];
    const initial = saveSchema.catch('fortitude').parse(findCheck(savingThrow, again)?.terms.save);
    const known = dc ?? triggers?.origin.dc;
    const hint = known ? '' : 'The effect does not say';
    return [
      [`save${index}`, one(`${name} on ${world.name(id)}`, labelled(SAVES), { initial })],
      [`dc${index}`, whole('DC', known ?? USUAL_DC, [0, MOST_DC], { hint })],
    ] as const;
  });
  const heading = {
    title: `The saves that ${origin.name} allows`,
    rule: 'saves',
    cancelLabel: 'Nobody saves',
  };
  return { question: choiceQuestion(heading, CONFIRM, form<Values>(Object.fromEntries(inputs))) };
}

function rollsOf(terms: Terms, visit: Visit, { values }: Answer): Roll[] {
  const { world, origin, targets } = visit;
  const bonus = terms.bonuses.at(Math.min(targets.length, terms.bonuses.length) - 1) ?? 0;
  return holdsOn(terms, visit).map(({ id, effect }, index) => {
    const save = saveSchema.parse(values[`save${index}`]);
    const against = effect.spell ? ['spells'] : [];
    const roll = world.ruleset.saveRoll(world, id, save, Number(values[`dc${index}`]), against);
    const rivals = bonusesOn(world, id, [save, 'saves'], { against }).filter(
      ({ type }) => type === 'resistance',
    );
    const value = Math.max(0, bonus - Math.max(0, ...rivals.map((rival) => rival.value)));
    return { ...roll, modifiers: [...roll.modifiers, { label: origin.name, value }] };
  });
}

function freeing(holds: readonly Hold[], { rolls }: Answer): Consequence[] {
  return holds.flatMap(({ id, effect }, index): Consequence[] => {
    const rolled = required(rolls[index]);
    const line = logLine(
      `${effect.name} ${passed(rolled) ? 'ends on' : 'still holds'} ${rolled.label}.`,
      'plain',
      [rolled],
    );
    return passed(rolled) ? [line, ...endOn(id, [effect])] : [line];
  });
}

export const savingAgain = defineActionCheck('edrilia.saveAgain', termsSchema, {
  words: ({ conditions }) => ({
    label: 'Effect',
    text: `a new save against being ${conditions.join(' or ')}`,
  }),
  ask(terms, visit) {
    const holds = holdsOn(terms, visit);
    return holds.length > 0
      ? askingWhich(holds, visit)
      : { consequences: [logLine(`${visit.origin.name} finds nothing to end.`)] };
  },
  answer(terms, visit, answer) {
    if (answer.rolls.length > 0) return { consequences: freeing(holdsOn(terms, visit), answer) };
    const heading = { title: 'New saves', rule: 'saves', cancelLabel: 'Nobody saves' };
    return { question: rollQuestion(heading, ...rollsOf(terms, visit, answer)) };
  },
});
