import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import type { Command } from '../../shared/contract/commands';
import type { World } from '../../shared/engine/world';
import { initialValues, valuesSchema } from '../../shared/forms/field';
import { settingFields } from '../../shared/play/house-rules';
import { refuse } from '../../shared/refusal';
import { GAMES } from '../../shared/rulesets/registry';
import { parsedJson } from '../storage/documents';

const FORMAT = 'spellclock-house-rules';
const VERSION = 1;
const MAX_BYTES = 2 ** 20;

const fileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  ruleset: z.string(),
  rules: valuesSchema,
});

export function writeHouseRules(path: string, { ruleset, houseRules }: World): void {
  const contents = { format: FORMAT, version: VERSION, ruleset: ruleset.id, rules: houseRules };
  writeFileSync(path, `${JSON.stringify(contents, null, 2)}\n`);
}

/** The command that makes a campaign's house rules exactly those of the file. */
export function readHouseRules(path: string, { ruleset }: World): Command {
  const reject = (why: string): never => refuse('invalid', `${basename(path)} ${why}`);
  if (statSync(path).size > MAX_BYTES) reject('is over 1 MB, which no house rules are.');
  const json = parsedJson(new TextDecoder().decode(readFileSync(path)));
  const file =
    fileSchema.safeParse(json).data ?? reject('is not a file of Spellclock house rules.');
  if (file.version > VERSION) reject('was exported by a newer Spellclock.');
  if (file.ruleset !== ruleset.id) {
    const other =
      GAMES.find((game) => game.ruleset.id === file.ruleset)?.ruleset.name ?? 'another game';
    reject(`holds house rules for ${other}, and this campaign plays ${ruleset.name}.`);
  }
  const defaults = initialValues(settingFields(ruleset));
  const unknown = Object.keys(file.rules).find((key) => !Object.hasOwn(defaults, key));
  if (unknown) reject(`has a setting that this version does not know: "${unknown}".`);
  return { type: 'setHouseRules', values: { ...defaults, ...file.rules } };
}
