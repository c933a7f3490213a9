import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { themeSchema } from '../../shared/app/contract/theme';
import { preferencesPath } from './preferences-path';

const schema = z.object({
  theme: themeSchema.default('dark'),
  /** The campaign that was open when the app last ran. */
  lastPath: z.string().nullable().default(null),
  /** Where a copy or an export was last saved. */
  lastFolder: z.string().optional(),
  /** The player window was held or blank, so it starts out blank. */
  hidesFromPlayers: z.boolean().default(false),
  /** Where the phones were last started from the panel. */
  phones: z.object({ host: z.string(), port: z.int() }).optional(),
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
export type PreferenceValues = z.infer<typeof schema>;
export type Place = NonNullable<PreferenceValues['window']>;

function readPreferences(path: string): PreferenceValues {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return schema.parse({});
  }
}

/** Conveniences only: a campaign never depends on them, so failing to read or write them stops nothing. */
export class Preferences {
  values: PreferenceValues;
  private readonly path: string;

  constructor(
    dataDir: string,
    private readonly onNotSaved: (error: unknown) => void,
  ) {
    this.path = preferencesPath(dataDir);
    this.values = readPreferences(this.path);
  }

  update(changes: Partial<PreferenceValues>): void {
    const values = { ...this.values, ...changes };
    if (JSON.stringify(values) === JSON.stringify(this.values)) return;
    this.values = values;
    try {
      writeFileSync(`${this.path}.new`, JSON.stringify(values, null, 2));
      renameSync(`${this.path}.new`, this.path);
    } catch (error) {
      this.onNotSaved(error);
    }
  }
}
