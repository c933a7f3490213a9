import type {
  ImportNews,
  ImportPreview,
  Mapping,
  TableMapping,
} from '../../../shared/features/library/views';
import { refuseOversized } from '../../../shared/importers/common/limits';
import { resultOf } from '../../../shared/kernel/refusal';
import { request } from '../state/session.svelte';
import type { Source } from './sources';

/** The import that the core is reading, or has read. */
class Importing {
  source = $state.raw<Source | null>(null);
  /** From 0 to 1 while it is being read. */
  share = $state<number | null>(null);
  preview = $state.raw<ImportPreview | null>(null);
  problem = $state<string | null>(null);
  mapping = $state.raw<Mapping>({});

  /** With a mapping, the last preview stays up until the new one comes. */
  async read(source: Source, mapping?: Mapping): Promise<void> {
    [this.source, this.share, this.problem] = [source, 0, null];
    this.mapping = mapping ?? {};
    if (!mapping) this.preview = null;
    const size = resultOf(() => refuseOversized(source.size));
    if (!size.ok) return this.fail(size.refusal.message);
    const buffer = await source.arrayBuffer().catch(() => null);
    if (source !== this.source) return;
    if (!buffer) return this.fail('It cannot be read. It may be a folder, or have been moved.');
    const result = await request('startImport', {
      name: source.name,
      bytes: new Uint8Array(buffer),
      mapping: this.mapping,
    });
    if (!result.ok) this.fail(result.refusal.message);
  }

  /** Reads the source again, with one more thing said about it. */
  remap(change: Mapping): void {
    if (this.source) void this.read(this.source, { ...this.mapping, ...change });
  }

  remapTable(index: number, table: TableMapping): void {
    const tables = this.preview?.tables.map((_, at) => this.mapping.tables?.[at] ?? {});
    this.remap({ tables: tables?.with(index, table) });
  }

  hear(news: ImportNews): void {
    if (!this.source) return;
    if (news.type === 'crashed')
      this.fail('Reading it failed. If it is very large, split it and try again.');
    else if (news.type === 'progress') this.share = news.share;
    else [this.share, this.preview, this.problem] = [null, news.preview, news.preview.problem];
  }

  stop(): void {
    [this.source, this.share, this.preview, this.problem] = [null, null, null, null];
    void request('cancelImport', {});
  }

  private fail(problem: string): void {
    void request('cancelImport', {});
    [this.share, this.preview, this.problem] = [null, null, problem];
  }
}

export const importing = new Importing();
