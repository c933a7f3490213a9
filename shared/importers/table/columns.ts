import type { Ruleset } from '../../engine/world';
import type { SimpleField, Values } from '../../forms/field';
import { fieldsOf } from '../../library/check';
import type { Entry } from '../../library/entry';
import { comparable } from '../../text';
import { usualLevel, type CreatureRecord, type SpellBlock, type SpellRecord } from '../records';
import { challengeIn, fieldValueIn, hitPointsIn, levelsIn, truthIn, wholeIn } from './cells';

/** What one row says: the facts that any file can give, and values of the game's own form. */
export interface Said extends Partial<CreatureRecord & SpellRecord> {
  casting?: Partial<SpellBlock>;
  values?: Values;
}

/** Something that a column can hold. */
export interface Column {
  id: string;
  label: string;
  /** The headers that it goes by, best first, as `headerKey` writes them. */
  headers: string[];
  read(cell: string): Said | undefined;
}

export const NAME = 'name';

export function headerKey(header: string): string {
  return header
    .slice(0, 100)
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\p{N}]/gu, '');
}

function column(id: string, label: string, others: string, read: Column['read']): Column {
  return {
    id,
    label,
    headers: [label, ...others.split(', ')].map(headerKey).filter(Boolean),
    read,
  };
}

function words(id: keyof Said, label: string, others = ''): Column {
  return column(id, label, others, (cell) => ({ [id]: cell }));
}

function reading<Value>(
  read: (cell: string) => Value | undefined,
  say: (value: Value) => Said,
): Column['read'] {
  return (cell) => {
    const value = read(cell);
    return value === undefined ? undefined : say(value);
  };
}

function number(id: keyof Said, label: string, others = ''): Column {
  return column(
    id,
    label,
    others,
    reading(wholeIn, (value) => ({ [id]: value })),
  );
}

function level(cell: string): Said | undefined {
  const plain = /^(cantrip|orison|knack)/i.test(cell)
    ? 0
    : wholeIn(cell.replace(/^(level|lvl\.?) ?/i, '').replace(/-level$/i, ''));
  if (plain !== undefined) return { level: plain };
  const levels = levelsIn(cell);
  const usual = usualLevel(levels);
  return usual === null ? undefined : { levels, level: usual };
}

function classes(cell: string): Said {
  const parts = comparable(cell)
    .split(/[/,;]/)
    .map((part) => /^ ?(\D+?)(?: (\d{1,2}))? ?$/.exec(part));
  return {
    classes: parts.flatMap((part) =>
      part?.[1] ? [{ name: part[1], level: Number(part[2] ?? 0) }] : [],
    ),
  };
}

function spells(cell: string): Said {
  const names = cell
    .split(/[,;\n]/)
    .map((name) => name.trim())
    .filter(Boolean);
  const unlisted = { level: null, uses: null, school: null, castingTime: null };
  return { casting: { spells: names.map((name) => ({ name, ...unlisted })) } };
}

const IN_ANY_GAME: Record<Entry['kind'], Column[]> = {
  creature: [
    words(
      NAME,
      'Name',
      'name en, creature, creature name, monster, monster name, character, character name, npc, combatant',
    ),
    column('hp', 'Hit points', 'max hp, hp max, max hit points, hp, hits, health', hitPointsIn),
    column(
      'hitDice',
      'Hit dice',
      'hd',
      reading(
        (cell) => hitPointsIn(cell)?.hitDice,
        (hitDice) => ({ hitDice }),
      ),
    ),
    number('ac', 'AC', 'armor class, armour class'),
    number(
      'initiative',
      'Initiative bonus',
      'initiative, init, init bonus, init mod, initiative modifier, ini',
    ),
    column('size', 'Size', '', (cell) =>
      /^\d$/.test(cell) ? { values: { size: cell } } : { size: comparable(cell) },
    ),
    column(
      'isPlayer',
      'Is in the party',
      'pc, is player, party',
      reading(truthIn, (isPlayer) => ({ isPlayer })),
    ),
    column('spells', 'Spells', 'spells known, spells prepared, spell list', spells),
  ],
  spell: [
    words(NAME, 'Name', 'name en, spell, spell name, title'),
    column('level', 'Level', 'spell level, base level, lvl, lv, levels, wiz, wizard', level),
    words('duration', 'Duration'),
    words('damage', 'Damage', 'dmg'),
    words(
      'summary',
      'What it does',
      'short description, summary, description, desc, notes, effect, text',
    ),
  ],
};

const IN_PATHFINDER: Record<Entry['kind'], Column[]> = {
  creature: [
    column(
      'cr',
      'CR',
      'challenge, challenge rating',
      reading(challengeIn, (cr) => ({ cr })),
    ),
    number('touchAc', 'Touch AC', 'touch, ac touch'),
    number('fort', 'Fortitude', 'fort, fort save, fortitude save'),
    number('ref', 'Reflex', 'ref, ref save, reflex save'),
    number('will', 'Will', 'will save'),
    column('type', 'Type', 'creature type', (cell) => ({ type: comparable(cell) })),
    column('classes', 'Class and level', 'class, classes', classes),
    column(
      'casterLevel',
      'Caster level',
      'cl',
      reading(wholeIn, (casterLevel) => ({ casting: { casterLevel } })),
    ),
    column(
      'concentration',
      'Concentration',
      'conc',
      reading(wholeIn, (concentration) => ({ casting: { concentration } })),
    ),
    column(
      'constitution',
      'Constitution',
      'con',
      reading(wholeIn, (con) => ({ abilities: { con } })),
    ),
  ],
  spell: [
    column('school', 'School', 'magic school', (cell) => ({
      school: /^\p{L}+/u.exec(comparable(cell))?.[0] ?? cell,
    })),
    words('castingTime', 'Casting time', 'time, cast time'),
    words('range', 'Range'),
    words('area', 'Area', 'aoe, area of effect'),
    words('savingThrow', 'Saving throw', 'save'),
    words('components', 'Components'),
    words('descriptors', 'Descriptors', 'descriptor'),
  ],
};

function formColumn(field: SimpleField): Column {
  const { key, label } = field;
  const read = reading(
    (cell) => fieldValueIn(field, cell),
    (value) => ({ values: { [key]: value } }),
  );

  return column(`form/${key}`, label, key, read);
}

/** A fact stands in for the form's field of the same name, because it reads prose too. */
export function columnsFor(ruleset: Ruleset, kind: Entry['kind']): Column[] {
  const facts = [
    ...IN_ANY_GAME[kind],
    ...(ruleset.catalogue.pathfinder ? IN_PATHFINDER[kind] : []),
  ];
  const taken = new Set(facts.flatMap(({ headers }) => headers));
  const own = fieldsOf(ruleset, kind).flatMap((field) =>
    field.kind === 'list' ? [] : [formColumn(field)],
  );
  return [...facts, ...own.filter(({ headers }) => !headers.some((header) => taken.has(header)))];
}

/** For each header, the id of what it holds, or "". Nothing is held twice. */
export function place(columns: readonly Column[], headers: readonly string[]): string[] {
  const keys = headers.map(headerKey);
  const placed = keys.map(() => '');
  for (const { id, headers: known } of columns) {
    const index = known.map((key) => keys.indexOf(key)).find((at) => placed[at] === '');
    if (index !== undefined) placed[index] = id;
  }
  return placed;
}
