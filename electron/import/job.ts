import type { Mapping } from '../../shared/contract/library';
import { readContents, type Source } from '../../shared/importers/formats';
import { failedPlan, planImport, type Plan } from '../../shared/importers/plan';
import type { Entry } from '../../shared/library/entry';
import { attempt, refuse } from '../../shared/refusal';
import { gameOf } from '../../shared/rulesets/registry';

export interface ImportJob {
  source: Source;
  mapping: Mapping;
  rulesetId: string;
  library: Map<string, Entry>;
}

/** `report` is told how far it has got, from 0 to 1. */
export function runImport(
  { source, mapping, rulesetId, library }: ImportJob,
  report: (share: number) => void,
): Plan {
  const { ruleset } = gameOf(rulesetId);
  const gameFor = (id: string): typeof ruleset =>
    id === rulesetId
      ? ruleset
      : refuse(
          'invalid',
          `It is a library for ${gameOf(id).ruleset.name}, and this campaign plays ${ruleset.name}.`,
        );
  const result = attempt(() => {
    const contents = readContents(source, {
      ruleset,
      gameFor,
      mapping,
      progress: (done, total) => report(done / total / 2),
    });
    return planImport(ruleset, library, contents, (done, total) => report((1 + done / total) / 2));
  });
  return result.ok ? result.value : failedPlan(result.refusal.message);
}
