import { gameOf } from '../../shared/app/registry';
import type { Mapping } from '../../shared/features/library/views';
import { Basket } from '../../shared/importers/planning/basket';
import {
  opened,
  readContents,
  type Opened,
  type Source,
} from '../../shared/importers/planning/formats';
import { failedPlan, planImport, type Plan } from '../../shared/importers/planning/plan';
import type { Entry } from '../../shared/kernel/model/entry';
import { refuse, resultOf } from '../../shared/kernel/refusal';

export interface ImportJob {
  source: Source;
  mapping: Mapping;
  rulesetId: string;
  library: Map<string, Entry>;
}

/** Told how far an import has got, from 0 to 1. */
type Report = (share: number) => void;

export function planOpened(
  source: Opened,
  { mapping, rulesetId, library }: Omit<ImportJob, 'source'>,
  report: Report,
): Plan {
  const { ruleset } = gameOf(rulesetId);
  const gameFor = (id: string): typeof ruleset =>
    id === rulesetId
      ? ruleset
      : refuse(
          'invalid',
          `It is a library for ${gameOf(id).ruleset.name}, and this campaign plays ${ruleset.name}.`,
        );
  const result = resultOf(() => {
    const contents = readContents(source, {
      ruleset,
      gameFor,
      mapping,
      progress: (done, total) => report(done / total / 2),
    });
    return planImport(
      new Basket(ruleset, library, contents, mapping, (done, total) =>
        report((1 + done / total) / 2),
      ),
    );
  });
  return result.ok ? result.value : failedPlan(result.refusal.message);
}

export async function runImport(job: ImportJob, report: Report): Promise<Plan> {
  const source = await opened(job.source);
  return source.ok ? planOpened(source.value, job, report) : failedPlan(source.refusal.message);
}
