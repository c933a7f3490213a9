import { z } from 'zod';
import { FAIL, PASS, passed, type Roll } from '../../kernel/dice/roll';
import { idsOf, type Share } from '../../kernel/model/action';
import { logLine } from '../../kernel/model/consequence';
import { fails } from '../../kernel/odds/chances';
import { passOr } from '../../kernel/odds/rolls';
import type { Visit } from '../../kernel/rules/action-parts';
import { rollQuestion } from '../../kernel/rules/questions';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { defineActionCheck } from '../language/check-kind';
import { ON_SAVE, type OnSave } from '../language/findings';
import { signed } from '../../kernel/text';

export const MOST_DC = 200;
export const MOST_ADJUSTMENTS = 5;

const termsSchema = z.strictObject({
  save: z.string(),
  /** In place of the DC of whatever asks for the save. */
  dc: z.int().min(0).max(MOST_DC).optional(),
  /** Of the targets, those who are allowed the save. Null is all. The rest count as having failed. */
  among: z.array(z.string()).nullable().default(null),
  /** The game's words for what it is against, where a bonus can hang on that. */
  against: z.array(z.string()).max(40).default([]),
  /** The game's name for a rule that makes it easier or harder for some targets. */
  proviso: z.string().max(80).optional(),
  /** What the occasion adds to it, for all who make it. */
  adjustments: z
    .array(z.strictObject({ label: z.string().max(80), value: z.int().min(-99).max(99) }))
    .max(MOST_ADJUSTMENTS)
    .optional(),
  /** The word that a book has for it, where the branches alone would suggest another. */
  says: z.enum(ON_SAVE).optional(),
});
type Terms = z.infer<typeof termsSchema>;

function saveName({ saves }: Ruleset, { save }: Terms): string | undefined {
  return saves.find(({ id }) => id === save)?.label;
}

function rollOf(
  { save, dc, against, proviso, adjustments = [] }: Terms,
  visit: Visit,
  id: string,
): Roll {
  const { world, origin } = visit;
  const roll = world.ruleset.saveRoll(world, id, save, dc ?? origin.dc, against);
  const cover = world.ruleset.combat.tactics?.coverOnSave(visit, id, save) ?? [];
  const own = proviso ? world.ruleset.combat.saveProvisos?.[proviso]?.modifiers(visit, id) : [];
  return { ...roll, modifiers: [...roll.modifiers, ...cover, ...(own ?? []), ...adjustments] };
}

function failing(ids: readonly string[]): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, FAIL]));
}

export function onSaveOf(
  { says }: Terms,
  branches: readonly { on: Record<string, Share> }[],
): OnSave {
  const left = branches.map(({ on }) => on[PASS]);
  return says ?? (left.includes('half') ? 'half' : left.includes('full') ? 'partial' : 'negates');
}

/** The one check that every game has, since a duel needs it. */
export const savingThrow = defineActionCheck('save', termsSchema, {
  fault(terms, ruleset) {
    const { ownDcLabel } = ruleset.stepVocabulary;
    if (!saveName(ruleset, terms)) return `${ruleset.name} has no save "${terms.save}"`;
    return ownDcLabel && terms.dc === undefined
      ? `a save in ${ruleset.name} needs its own ${ownDcLabel}`
      : null;
  },

  words(terms, { ruleset, dc: castersDc, branches }) {
    const [dc, label] = [terms.dc ?? castersDc, ruleset.stepVocabulary.ownDcLabel ?? 'DC'];
    const guardsAnything = branches.length === 0 || branches.some(({ on }) => on[FAIL]);
    const gives = guardsAnything ? onSaveOf(terms, branches) : 'save';
    const text = [saveName(ruleset, terms), dc !== null && `${label} ${dc}`, gives]
      .filter(Boolean)
      .join(' ');
    const proviso = ruleset.combat.saveProvisos?.[terms.proviso ?? ''];
    const changes = [
      ...(terms.adjustments ?? []).map(({ label: why, value }) => `${signed(value)}, ${why}`),
      ...(proviso ? [proviso.words] : []),
    ];
    return {
      label: 'Saving throw',
      text: changes.length > 0 ? `${text} (${changes.join('; ')})` : text,
    };
  },

  ask(terms, visit) {
    const { world, origin } = visit;
    const ids = idsOf(visit.targets);
    const allowed = terms.among ?? ids;
    const savers = [...new Set(ids)].filter(
      (id) => allowed.includes(id) && world.health(id).state !== 'dead',
    );
    if (savers.length === 0)
      return { outcomes: failing(ids.filter((id) => !allowed.includes(id))) };
    const noun = savers.length > 1 ? 'saves' : 'save';
    const title = `${saveName(world.ruleset, terms)} ${noun}${origin.name && ` against ${origin.name}`}`;
    const heading = {
      title,
      rule: 'saves',
      cancelLabel: 'Nobody is affected',
      forPlayer: { title: `${saveName(world.ruleset, terms)} save` },
    };
    return { question: rollQuestion(heading, ...savers.map((id) => rollOf(terms, visit, id))) };
  },

  answer: ({ save }, { targets }, { rolls }) => ({
    save,
    consequences: rolls.map((rolled) =>
      logLine(`${rolled.label} ${passed(rolled) ? 'saves' : 'fails the save'}.`, 'plain', [rolled]),
    ),
    outcomes: {
      ...failing(idsOf(targets)),
      ...Object.fromEntries(rolls.filter(passed).map(({ rollerId }) => [rollerId ?? '', PASS])),
    },
  }),

  odds: (terms, visit, onward) =>
    passOr(rollOf(terms, visit, visit.targets[0]?.id ?? ''), fails('saves', 'Saves'), onward(FAIL)),
});
