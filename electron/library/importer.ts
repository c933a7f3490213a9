import { join } from 'node:path';
import { utilityProcess, type UtilityProcess } from 'electron';
import type { ImportNews, Mapping } from '../../shared/contract/library';
import type { Source } from '../../shared/importers/formats';
import type { Plan } from '../../shared/importers/plan';
import { entryKey } from '../../shared/library/entry';
import { refuse } from '../../shared/refusal';
import { BUILD_FOLDER } from '../shell/paths';
import type { ImportJob } from './import-job';
import type { Library } from './library';

/** The one import that is being read, or that waits for the GM's word. */
export class Importer {
  private reader: UtilityProcess | null = null;
  private ready: { name: string; library: Library; plan: Plan } | null = null;

  constructor(private readonly tell: (news: ImportNews) => void) {}

  start(library: Library, source: Source, mapping: Mapping): void {
    this.cancel();
    const reader = utilityProcess.fork(join(BUILD_FOLDER, 'main', 'import.js'));
    this.reader = reader;
    reader.on('message', (message: number | Plan) => {
      if (reader !== this.reader) return;
      if (typeof message === 'number') return this.tell({ type: 'progress', share: message });
      this.cancel();
      this.ready = { name: source.name, library, plan: message };
      this.tell({ type: 'preview', preview: message.preview });
    });
    reader.on('exit', () => reader === this.reader && this.tell({ type: 'crashed' }));
    // A process that has not started yet cannot be killed.
    reader.on('spawn', () => reader !== this.reader && reader.kill());
    const job: ImportJob = {
      source,
      mapping,
      rulesetId: library.ruleset.id,
      library: library.entries,
    };
    reader.postMessage(job);
  }

  cancel(): void {
    this.reader?.kill();
    [this.reader, this.ready] = [null, null];
  }

  confirm(replaces: boolean): void {
    const { name, library, plan } = this.ready ?? refuse('missing', 'No import is waiting.');
    const known = library.entries;
    const entries = plan.entries.filter((entry) => replaces || !known.has(entryKey(entry)));
    if (entries.length > 0) library.import(`Import ${name}`, entries);
    this.ready = null;
  }
}
