import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import type { Command } from '../../shared/app/contract/commands';
import { GAMES } from '../../shared/app/registry';
import {
  settingFields,
  settingsThatDiffer,
  settingValues,
} from '../../shared/features/campaign/house-rules';
import {
  initialValues,
  valuesSchema,
  type Field,
  type Values,
} from '../../shared/kernel/forms/field';
import { refuse, resultOf, type Refusal } from '../../shared/kernel/refusal';
import type { World } from '../../shared/kernel/rules/world';
import { listed } from '../../shared/kernel/text';
import { parsedJson } from '../storage/documents';
import { guarded } from '../storage/failures';
import { writeWhole } from '../storage/whole-files';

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
  writeWhole(path, (partial) => writeFileSync(partial, `${JSON.stringify(contents, null, 2)}\n`));
}

function rulesIn(path: string, { ruleset }: World): Values {
  const reject = (why: string): never => refuse('invalid', why);
  if (statSync(path).size > MAX_BYTES) reject('It is over 1 MB, which no house rules are.');
  const json = parsedJson(new TextDecoder().decode(readFileSync(path)));
  const file =
    fileSchema.safeParse(json).data ?? reject('It is not a file of Spellclock house rules.');
  if (file.version > VERSION) reject('It was exported by a newer Spellclock.');
  if (file.ruleset !== ruleset.id) {
    const other =
      GAMES.find((game) => game.ruleset.id === file.ruleset)?.ruleset.name ?? 'another game';
    reject(`It holds house rules for ${other}, and this campaign plays ${ruleset.name}.`);
  }
  const defaults = initialValues(settingFields(ruleset));
  const unknown = Object.keys(file.rules).find((key) => !Object.hasOwn(defaults, key));
  if (unknown) reject(`It has a setting that this version does not know: "${unknown}".`);
  return settingValues(ruleset, file.rules);
}

/** The message, after the setting and the row that it is about. */
function located({ message, field = '' }: Refusal, fields: readonly Field[]): string {
  const [key, row] = field.split('.');
  const setting = fields.find((candidate) => candidate.key === key);
  const where = row === undefined ? '' : `, row ${Number(row) + 1}`;
  return setting ? `“${setting.label}” ("${key}"${where}) has a bad value. ${message}` : message;
}

function summaryOf(name: string, { ruleset, houseRules }: World, values: Values): string {
  const changed = settingsThatDiffer(ruleset, settingValues(ruleset, houseRules), values);
  if (changed.length === 0) return `${name} holds the house rules that this campaign has already.`;
  const bent = settingsThatDiffer(ruleset, settingValues(ruleset, {}), values);
  const list = (heading: string, isBent: boolean): string[] => {
    const fields = changed.filter((field) => bent.includes(field) === isBent);
    return fields.length > 0 ? [`${heading}: ${listed(fields.map(({ label }) => label))}.`] : [];
  };
  return [
    `Imported ${name}.`,
    ...list('Changed', true),
    ...list('Not in the file, and so back at the default', false),
    'Undo brings your own rules back.',
  ].join(' ');
}

/** The command that makes a campaign's house rules exactly those of the file, and what it changes. */
export function readHouseRules(path: string, world: World): { command: Command; summary: string } {
  const name = basename(path);
  const rules = resultOf(() => guarded(() => rulesIn(path, world)));
  if (!rules.ok) {
    const why = located(rules.refusal, settingFields(world.ruleset));
    refuse('storage', `${name} was not imported. ${why}`);
  }
  return {
    command: { type: 'setHouseRules', values: rules.value },
    summary: summaryOf(name, world, rules.value),
  };
}
