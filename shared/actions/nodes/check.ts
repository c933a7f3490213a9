import { z } from 'zod';
import { FAIL, PASS } from '../../kernel/dice/roll';
import { type Values, valuesSchema } from '../../kernel/forms/field';
import {
  type Action,
  type ActionNode,
  actionSchema,
  shareSchema,
  type Target,
} from '../../kernel/model/action';
import type { Verdict } from '../../kernel/model/progress';
import { succeeds } from '../../kernel/odds/chances';
import type { Ruleset } from '../../kernel/rules/ruleset';
import type { DefinedCheck } from '../language/check-kind';
import { defineNode, type NodeProgress, type Phrase } from '../language/node-kind';
import { AFTER_A_SAVE, notesUnder } from '../language/phrases';
import { onSaveOf, savingThrow } from './saving-throw';

/** The outcomes that lead into a branch, each with the share of any amount that it leaves. */
const branchSchema = z.strictObject({
  on: z.record(z.string(), shareSchema),
  action: actionSchema,
});
export type CheckBranch = z.infer<typeof branchSchema>;

const FULL_EFFECT = succeeds('affected', 'Full effect');

function find({ actionChecks }: Ruleset, id: string): Ruleset['actionChecks'][number] | undefined {
  return [savingThrow, ...actionChecks].find((candidate) => candidate.id === id);
}

function named(ruleset: Ruleset, id: string): Ruleset['actionChecks'][number] {
  const found = find(ruleset, id);
  if (!found) throw new Error(`There is no check "${id}".`);
  return found;
}

/** Targets with different outcomes can share a branch, which is how an area rolls once for all. */
function branching(
  branches: readonly CheckBranch[],
  before: Target[],
  verdict: Verdict,
): NodeProgress {
  const { outcome, outcomes, targets = before, save, ...progress } = verdict;
  const enters = branches.flatMap(({ on }, branch) => {
    const led = targets.flatMap((target) => {
      const share = on[outcome ?? outcomes?.[target.id] ?? ''];
      if (!share) return [];
      return {
        ...target,
        ...(share !== 'full' && { share }),
        ...(save && on[PASS] === 'half' && { halvedBy: save }),
      };
    });
    // An action that was aimed at nobody goes on too.
    return led.length > 0 || (before.length === 0 && outcome && on[outcome])
      ? { branch, targets: led }
      : [];
  });
  return { ...progress, enters };
}

/** Asks the game for a roll, and branches on its outcome. */
export const check = defineNode(
  'check',
  { check: z.string(), terms: valuesSchema.default({}), branches: z.array(branchSchema).max(10) },
  {
    fault({ check: id, terms }, ruleset) {
      const found = find(ruleset, id);
      return found ? found.fault(terms, ruleset) : `${ruleset.name} has no check "${id}"`;
    },
    run: ({ check: id, terms, branches }, visit) =>
      branching(
        branches,
        visit.targets,
        named(visit.world.ruleset, id).ask(terms, visit, branches),
      ),
    answer: ({ check: id, terms, branches }, visit, answer) =>
      branching(
        branches,
        visit.targets,
        named(visit.world.ruleset, id).answer(terms, visit, answer, branches),
      ),
    cancel({ check: id, terms, branches }, visit) {
      const verdict = named(visit.world.ruleset, id).cancel?.(terms, visit);
      return verdict ? branching(branches, visit.targets, verdict) : null;
    },
    words({ check: id, terms, branches }, reading) {
      const { ruleset, caster } = reading;
      const own = named(ruleset, id).words?.(terms, { ruleset, dc: caster?.dc ?? null, branches });
      return [
        ...(own ? [{ topic: 'check' as const, ...own }] : []),
        ...branches.flatMap(({ on, action }): Phrase[] => {
          const phrases = reading
            .phrasesOf(action)
            .map((phrase) =>
              on[FAIL] === 'half' && phrase.topic === 'amount'
                ? { ...phrase, text: `half of ${phrase.text}` }
                : phrase,
            );
          const does =
            id === savingThrow.id && !on[FAIL] && branches.length > 1 && reading.sentenceOf(action);
          return does
            ? [
                { topic: 'note', label: AFTER_A_SAVE, text: does },
                ...notesUnder('after a save', phrases),
              ]
            : phrases;
        }),
      ];
    },
    findings({ check: id, terms, branches }, survey) {
      const { leadsToMishap, picksBystanders } = find(survey.ruleset, id) ?? {};
      if (survey.is !== null && (leadsToMishap || picksBystanders)) return [];
      if (id !== savingThrow.id) return branches.flatMap(({ action }) => survey.of(action));
      const read = savingThrow.terms.parse(terms);
      const found = branches.flatMap(({ on, action }) =>
        survey.of(action).filter(({ is }) => on[FAIL] || is === 'manual'),
      );
      return [{ is: 'save', save: read.save, onSave: onSaveOf(read, branches) }, ...found];
    },
    applies: ({ branches }) => branches.length === 0,
    odds: ({ check: id, terms, branches }, visit, oddsOf) =>
      named(visit.world.ruleset, id).odds?.(
        terms,
        visit,
        (outcome) =>
          oddsOf(branches.flatMap(({ on, action }) => (on[outcome] ? action : []))) ?? FULL_EFFECT,
      ) ?? null,
    optionOdds: ({ check: id, terms }, visit) =>
      named(visit.world.ruleset, id).optionOdds?.(terms, visit) ?? {},
  },
);

/** The branch that one outcome leads into, in full. */
export function after(outcome: string, action: Action): CheckBranch {
  return { on: { [outcome]: 'full' }, action };
}

export function checking<Terms extends Values>(
  kind: DefinedCheck<Terms>,
  terms: Terms,
  ...branches: CheckBranch[]
): ActionNode {
  // Its types say all that parsing would, and rules wrap whole trees in one as they are cast.
  return { kind: check.kind, check: kind.id, terms, branches };
}

/** The terms and branches of the first check of this kind in a tree. */
export function findCheck<Terms extends Values>(
  kind: DefinedCheck<Terms>,
  action: Action,
): { terms: Terms; branches: CheckBranch[] } | null {
  const node = check.in(action).find(({ check: id }) => id === kind.id);
  return node ? { terms: kind.terms.parse(node.terms), branches: node.branches } : null;
}
