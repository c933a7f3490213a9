import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { PASS } from '../../../../kernel/dice/roll';
import { form, many } from '../../../../kernel/forms/form';
import { asTargets } from '../../../../kernel/model/action';
import { combatantOptions } from '../../../../kernel/rules/offer';
import { choiceQuestion, chosenIds, CONFIRM } from '../../../../kernel/rules/questions';

// For an area that also reaches those who are outside it.

const termsSchema = z.strictObject({
  question: z.string().max(120),
  hint: z.string().max(120),
  /** Each is an outcome. Whoever is ticked in two counts in the first. */
  places: z.array(z.string().max(80)).min(1).max(5),
});

/** The GM ticks who stands where, and those go on in place of its targets. */
export const placing = defineActionCheck('edrilia.place', termsSchema, {
  picksBystanders: true,
  ask({ question: title, hint, places }, { world }) {
    const options = combatantOptions(world, world.living());
    const inputs = form(
      Object.fromEntries(places.map((place, index) => [`place${index}`, many(place, options)])),
    );
    const heading = { title, hint, rule: 'areas', cancelLabel: 'Nobody' };
    return { question: choiceQuestion(heading, CONFIRM, inputs) };
  },
  answer({ places }, _visit, { values }) {
    const ticked = places.flatMap((place, index) =>
      chosenIds(values[`place${index}`]).map((id) => [id, place] as const),
    );
    return {
      targets: asTargets([...new Set(ticked.map(([id]) => id))]),
      outcomes: Object.fromEntries(ticked.toReversed()),
    };
  },
});

/** What follows it counts as the work of the area that the spell has just made, and so can end with that. */
export const ofOwnArea = defineActionCheck('edrilia.ofOwnArea', z.strictObject({}), {
  ask(_terms, { world, origin }) {
    const own = world
      .effectsOn(origin.sourceId ?? '')
      .findLast(({ area, name }) => area && name === origin.name);
    return own ? { outcome: PASS, results: { effectId: own.id } } : {};
  },
  answer: () => ({}),
});
