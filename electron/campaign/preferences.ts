import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { themeSchema } from '../../shared/contract/theme';
import { logError } from '../shell/log';

const schema = z.object({
  theme: themeSchema.default('dark'),
  /** The campaign that was open when the app last ran. */
  lastPath: z.string().nullable().default(null),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() })
    .nullable()
    .default(null),
  recent: z
    .array(
      z.object({ path: z.string(), name: z.string(), rulesetName: z.string(), usedAt: z.number() }),
    )
    .default([]),
});
type Stored = z.infer<typeof schema>;

/** Conveniences only: a campaign never depends on them, so failing to read or write them stops nothing. */
export class Preferences {
  values: Stored;
  private readonly path: string;

  constructor(dataDir: string) {
    this.path = join(dataDir, 'preferences.json');
    try {
      this.values = schema.parse(JSON.parse(readFileSync(this.path, 'utf8')));
    } catch {
      this.values = schema.parse({});
    }
  }

  update(changes: Partial<Stored>): void {
    const values = { ...this.values, ...changes };
    if (JSON.stringify(values) === JSON.stringify(this.values)) return;
    this.values = values;
    try {
      writeFileSync(`${this.path}.new`, JSON.stringify(values, null, 2));
      renameSync(`${this.path}.new`, this.path);
    } catch (error) {
      logError('The preferences were not saved.', error);
    }
  }
}
