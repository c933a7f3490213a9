import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { gameOf, GAMES } from '../../shared/app/registry';
import type { LibraryRuleset } from '../../shared/features/library/catalogue';
import { fieldsOf, startersOf } from '../../shared/features/library/check';
import { lacksMind } from '../../shared/features/records/creature-traits';
import { type CreatureRecord, mainBlock } from '../../shared/features/records/records';
import { MAX_SHEETS, refuseOversized } from '../../shared/importers/common/limits';
import { Basket, type Origin } from '../../shared/importers/planning/basket';
import { completed } from '../../shared/importers/planning/entries';
import { opened, type Opened, readContents } from '../../shared/importers/planning/formats';
import { planImport } from '../../shared/importers/planning/plan';
import { castLines, fightLines } from '../../shared/importers/planning/preview-rows';
import { initialValues, type Values } from '../../shared/kernel/forms/field';
import { type Entry, nameOf } from '../../shared/kernel/model/entry';
import { refuse, type Result, resultOf } from '../../shared/kernel/refusal';
import { counted } from '../../shared/kernel/text';
import { combatFacts, linesIn } from './combat-facts';

interface Report {
  creatures: Values[];
  spells: Values[];
  /** The starters that a library export deletes. */
  deleted: Values[];
  warnings: string[];
}

export interface ReadOptions {
  json?: boolean;
  ruleset?: string;
  /** What the rows of a table are. */
  rows?: Entry['kind'];
}

function creatureFacts(record: CreatureRecord): Values {
  const { name, hp, ac, initiative, fort, ref, will, touchAc, flatFootedAc, blocks, combat, type } =
    record;
  const { casterLevel = null, concentration = null } = mainBlock(record) ?? {};
  const spells = [...new Set(blocks.flatMap((block) => block.spells.map((spell) => spell.name)))];
  return {
    name,
    hp,
    ac,
    initiative,
    fort,
    ref,
    will,
    casterLevel,
    concentration,
    spells,
    touchAc,
    flatFootedAc,
    ...combatFacts(
      { ...combat, kind: combat.kind || (type ?? '') },
      lacksMind(record.abilities.int ?? null, record.abilities.wis ?? null, combat.kind),
    ),
  };
}

/** An export leaves out what is at its default. */
function entryFacts(ruleset: LibraryRuleset, entry: Entry): Values {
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
    ...pick({ touchAc: 'touchAc', flatFootedAc: 'flatFootedAc' }),
    ...combatFacts(linesIn(values)),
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

function report(source: Opened, { ruleset: rulesetId, rows: kind }: ReadOptions): Report {
  let { ruleset } = gameOf(rulesetId ?? GAMES[0]?.ruleset.id ?? '');
  const progress = (): void => undefined;
  // A library's own export says which game it is for.
  const gameFor = (id: string): LibraryRuleset => (ruleset = gameOf(id).ruleset);
  const mapping = { tables: Array.from({ length: MAX_SHEETS }, () => ({ kind })) };
  const contents = readContents(source, { ruleset, gameFor, mapping, progress });
  const basket = new Basket(ruleset, startersOf(ruleset), contents, mapping, progress);
  const { problem, warnings, rows, tables } = planImport(basket).preview;
  const hint = tables.some((table) => !table.kind) ? ' Say which with --rows.' : '';
  if (problem) refuse('invalid', problem + hint);

  const withCasts = (origin: Origin, facts: Values): Values => {
    const entry = basket.entries.get(basket.keys.get(origin) ?? '');
    return {
      ...facts,
      casts: entry ? castLines(ruleset, entry) : [],
      ...(entry?.kind === 'creature' && { fights: fightLines(ruleset, entry) }),
    };
  };
  const exported = (wanted: Entry['kind']): Values[] =>
    contents.entries
      .filter((entry) => entry.kind === wanted)
      .map((entry) => withCasts(entry, entryFacts(ruleset, entry)));
  const creatures = contents.creatures.map((record) =>
    withCasts(record, creatureFacts(completed(ruleset, record, basket.findSpell))),
  );
  const spells = contents.spells.map((record) =>
    withCasts(record, { name: record.name, school: record.school, level: record.level }),
  );
  return {
    creatures: [...creatures, ...exported('creature')],
    spells: [...spells, ...exported('spell')],
    deleted: rows.flatMap((row) =>
      row.standing === 'deleted' ? [{ name: row.name, kind: row.kind }] : [],
    ),
    warnings,
  };
}

/** `fights` says these in words. */
const IN_WORDS =
  /^(?:attacks|abilities|damageReduction|resistances|immunities|vulnerabilities|spellResistance|fastHealing|regeneration)$/;

function lines({ name, casts = [], fights = [], ...facts }: Values): string[] {
  const given = Object.entries(facts).filter(
    ([key, value]) => value !== null && String(value) !== '' && !IN_WORDS.test(key),
  );
  const words = given.map(([key, value]) => `${key} ${[value].flat().join(', ')}`);
  return [
    [name, words.join('; ')].filter(Boolean).join(': '),
    ...[fights, casts].flat().map((cast) => `  ${String(cast)}`),
  ];
}

function reportText({ creatures, spells, deleted, warnings }: Report): string {
  const section = (noun: string, items: string[][]): string[] =>
    items.length > 0
      ? [counted(items.length, noun), ...items.flat().map((line) => `  ${line}`)]
      : [];
  return (
    [
      ...section('creature', creatures.map(lines)),
      ...section('spell', spells.map(lines)),
      ...section('deletion', deleted.map(lines)),
      ...section(
        'warning',
        warnings.map((warning) => [warning]),
      ),
    ]
      // A file's control characters would be commands to the terminal.
      .map((text) => text.replace(/\p{Cc}/gu, ' '))
      .join('\n')
  );
}

/** What `spellclock read` prints: what an import into a new library would bring. */
export async function readReport(path: string, options: ReadOptions): Promise<Result<string>> {
  const name = basename(path);
  const bytes = resultOf(() => bytesOf(path));
  const source = bytes.ok ? await opened({ name, bytes: bytes.value }) : bytes;
  const result = source.ok ? resultOf(() => report(source.value, options)) : source;
  if (result.ok)
    return {
      ok: true,
      value: options.json ? JSON.stringify(result.value) : reportText(result.value),
    };
  const message = `${name} was not read. ${result.refusal.message}`;
  return { ok: false, refusal: { ...result.refusal, message } };
}
