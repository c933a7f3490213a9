import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { readContents } from '../../shared/importers/formats';
import { refuseOversized } from '../../shared/importers/limits';
import { completed, planImport } from '../../shared/importers/plan';
import { mainBlock, type CreatureRecord } from '../../shared/importers/records';
import type { Ruleset } from '../../shared/engine/world';
import { initialValues, type Values } from '../../shared/forms/field';
import { spellFinder } from '../../shared/library/catalogue';
import { fieldsOf, startersOf } from '../../shared/library/check';
import { nameOf, type Entry } from '../../shared/library/entry';
import { attempt, refuse } from '../../shared/refusal';
import { gameOf, GAMES } from '../../shared/rulesets/registry';
import { counted } from '../../shared/text';

interface Report {
  creatures: Values[];
  spells: Values[];
  warnings: string[];
}

function creatureFacts(record: CreatureRecord): Values {
  const { name, hp, ac, initiative, fort, ref, will, blocks } = record;
  const { casterLevel = null, concentration = null } = mainBlock(record) ?? {};
  const spells = [...new Set(blocks.flatMap((block) => block.spells.map((spell) => spell.name)))];
  return { name, hp, ac, initiative, fort, ref, will, casterLevel, concentration, spells };
}

/** An export leaves out what is at its default. */
function entryFacts(ruleset: Ruleset, entry: Entry): Values {
  const values = { ...initialValues(fieldsOf(ruleset, entry.kind)), ...entry.values };
  const pick = (keys: Record<string, string>): Values =>
    Object.fromEntries(Object.entries(keys).map(([fact, key]) => [fact, values[key] ?? null]));
  if (entry.kind === 'spell') return pick({ name: 'name', school: 'school', level: 'level' });
  return {
    ...pick({
      name: 'name',
      hp: 'maxHp',
      ac: ruleset.catalogue.defenseKey,
      initiative: 'initiativeBonus',
    }),
    ...pick({ fort: 'fortitude', ref: 'reflex', will: 'will' }),
    ...{ casterLevel: null, concentration: null },
    spells: entry.spells.map((spell) => nameOf({ values: spell })),
  };
}

function bytesOf(path: string): Uint8Array {
  try {
    refuseOversized(statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return refuse(
      'missing',
      { ENOENT: 'There is no such file.', EISDIR: 'It is a folder.' }[code] ??
        `It cannot be read (${code}).`,
    );
  }
}

function report(path: string, rulesetId: string): Report {
  let { ruleset } = gameOf(rulesetId);
  const progress = (): void => undefined;
  // A library's own export says which game it is for.
  const gameFor = (id: string): Ruleset => (ruleset = gameOf(id).ruleset);
  const contents = readContents(
    { name: basename(path), bytes: bytesOf(path) },
    { ruleset, gameFor, mapping: {}, progress },
  );
  const library = startersOf(ruleset);
  const { problem, warnings } = planImport(ruleset, library, contents, progress).preview;
  if (problem) refuse('invalid', problem);

  const findSpell = spellFinder(library.values());
  const exported = (kind: Entry['kind']): Values[] =>
    contents.entries
      .filter((entry) => entry.kind === kind)
      .map((entry) => entryFacts(ruleset, entry));
  return {
    creatures: [
      ...contents.creatures.map((record) => creatureFacts(completed(ruleset, record, findSpell))),
      ...exported('creature'),
    ],
    spells: [
      ...contents.spells.map(({ name, school, level }) => ({ name, school, level })),
      ...exported('spell'),
    ],
    warnings,
  };
}

function line({ name, ...facts }: Values): string {
  const given = Object.entries(facts).filter(([, value]) => value !== null && String(value) !== '');
  const words = given.map(([key, value]) => `${key} ${[value].flat().join(', ')}`);
  return `  ${[name, words.join('; ')].filter(Boolean).join(': ')}`;
}

/** What `spellclock read` prints: what an import into a new library would bring. */
export function readReport(path: string, rulesetId: string | undefined, json: boolean): string {
  const result = attempt(() => report(path, rulesetId ?? GAMES[0]?.ruleset.id ?? ''));
  if (!result.ok) refuse('invalid', `${basename(path)} was not read. ${result.refusal.message}`);
  if (json) return JSON.stringify(result.value);
  const { creatures, spells, warnings } = result.value;
  const section = (noun: string, lines: string[]): string[] =>
    lines.length > 0 ? [counted(lines.length, noun), ...lines] : [];
  return (
    [
      ...section('creature', creatures.map(line)),
      ...section('spell', spells.map(line)),
      ...section(
        'warning',
        warnings.map((warning) => `  ${warning}`),
      ),
    ]
      // A file's control characters would be commands to the terminal.
      .map((text) => text.replace(/\p{Cc}/gu, ' '))
      .join('\n')
  );
}
