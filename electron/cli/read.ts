import type { LibraryRuleset } from '../../shared/features/library/catalogue';
import { fieldsOf } from '../../shared/features/library/check';
import { lacksMind } from '../../shared/features/records/creature-traits';
import { type CreatureRecord, mainBlock } from '../../shared/features/records/records';
import type { Origin } from '../../shared/importers/planning/basket';
import { completed } from '../../shared/importers/planning/entries';
import { castLines, fightLines } from '../../shared/importers/planning/preview-rows';
import { isMapFile } from '../../shared/importers/uvtt/limits';
import { initialValues, type Values } from '../../shared/kernel/forms/field';
import { type Entry, nameOf } from '../../shared/kernel/model/entry';
import { type Result, resultOf } from '../../shared/kernel/refusal';
import { counted } from '../../shared/kernel/text';
import { combatFacts, linesIn } from './combat-facts';
import { printable, readFile, type Reading, type ReadOptions } from './reading';

interface Report {
  creatures: Values[];
  spells: Values[];
  /** The starters that a library export deletes. */
  deleted: Values[];
  warnings: string[];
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

function report({ basket, preview: { warnings, rows } }: Reading): Report {
  const { ruleset, contents } = basket;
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
  return printable([
    ...section('creature', creatures.map(lines)),
    ...section('spell', spells.map(lines)),
    ...section('deletion', deleted.map(lines)),
    ...section(
      'warning',
      warnings.map((warning) => [warning]),
    ),
  ]);
}

/** What `spellclock read` prints: a map, or what an import into a new library would bring. */
export async function readReport(path: string, options: ReadOptions): Promise<Result<string>> {
  if (isMapFile(path)) return (await import('./read-map')).mapReport(path, options.json);
  const reading = await readFile(path, options);
  if (!reading.ok) return reading;
  return resultOf(() => (options.json ? JSON.stringify : reportText)(report(reading.value)));
}
