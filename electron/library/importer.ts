import type { ImportChoices, ImportNews, Mapping } from '../../shared/features/library/views';
import type { Source } from '../../shared/importers/planning/formats';
import type { Plan } from '../../shared/importers/planning/plan';
import { refuse } from '../../shared/kernel/refusal';
import type { ImportJob } from '../import/job';
import type { Remote, Shell } from '../threads';
import type { Library } from './library';

/** The one import that is being read, or that waits for the GM's word. */
export class Importer {
  private reading: ImportJob | null = null;
  private ready: { name: string; library: Library; plan: Plan } | null = null;

  constructor(
    private readonly shell: Remote<Shell>,
    private readonly tell: (news: ImportNews) => void,
  ) {}

  async read(library: Library, source: Source, mapping: Mapping): Promise<void> {
    this.cancel();
    const job = { source, mapping, rulesetId: library.ruleset.id, library: library.entries };
    this.reading = job;
    const plan = await this.shell.readImport(job).catch(() => null);
    if (job !== this.reading) return;
    this.reading = null;
    this.ready = plan && { name: source.name, library, plan };
    this.tell(plan ? { type: 'preview', preview: plan.preview } : { type: 'crashed' });
  }

  cancel(): void {
    if (this.reading) void this.shell.stopImport();
    [this.reading, this.ready] = [null, null];
  }

  confirm({ replaces, deletes }: ImportChoices): void {
    const { name, library, plan } = this.ready ?? refuse('missing', 'No import is waiting.');
    const entries = replaces ? plan.entries : plan.additions;
    const deletions = deletes ? plan.deletions : [];
    if (entries.length + deletions.length > 0) library.import(`Import ${name}`, entries, deletions);
    this.ready = null;
  }
}
