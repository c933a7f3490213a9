import type { Values } from '../forms/field';
import type { Form } from '../forms/form';
import type { CreatureRecord, SpellRecord } from '../importers/records';
import { comparable } from '../text';
import { nameOf, type Entry } from './entry';

/** Something that the library can be narrowed by, such as a spell's school. */
export interface Filter {
  label: string;
  /** The choices in their order. Without this, they are sorted. */
  order?: readonly string[];
  of(values: Values): string[];
}

export interface BookLine {
  label: string;
  text: string;
}

/** The values of the library's spell of that name. */
export type FindSpell = (name: string) => Values | undefined;

/** A game's own part in the library and in imports. */
export interface Catalogue {
  filters: Record<Entry['kind'], readonly Filter[]>;
  /** The key of the sheet field that a column called AC fills. */
  defenseKey: string;
  /** A spell as a book would print it. Without this, its form is printed. */
  spellLines?(values: Values): BookLine[];
  /** A spell as this creature would have it on its sheet. */
  fitSpell?(spell: Values, sheet: Values): Values;
  /** Without this, the game takes from a Pathfinder file only what every game has. */
  pathfinder?: {
    /** Works out what the file leaves unsaid, such as concentration. */
    complete(record: CreatureRecord, findSpell: FindSpell): CreatureRecord;
    creature(record: CreatureRecord, findSpell: FindSpell): Pick<Entry, 'values' | 'spells'>;
    spell(record: SpellRecord, known: Values, warn: (problem: string) => void): Values;
  };
}

/** A filter by one drop-down, number or text of a form. */
export function byField({ fields }: Form<unknown>, key: string): Filter {
  const field = fields.find((candidate) => candidate.key === key);
  if (!field) throw new Error(`The form has no field "${key}".`);
  const options = field.kind === 'one' ? field.options : null;
  return {
    label: field.label,
    ...(options && { order: options.map(({ label }) => label) }),
    of(values) {
      const value = values[key] ?? field.initial ?? '';
      if (value === '') return [];
      return [options?.find(({ id }) => id === value)?.label ?? String(value)];
    },
  };
}

/** The same filter, for only those who have points to cast with. */
export function ofCasters(filter: Filter, pointsOf: (values: Values) => number): Filter {
  return { ...filter, of: (values) => (pointsOf(values) > 0 ? filter.of(values) : []) };
}

/** Stat blocks say "greater dispel magic" where spell lists say "Dispel Magic, Greater". */
export function spellKey(name: string): string {
  return comparable(name).replace(
    /^([^,(]+?)(?:, | \()(greater|lesser|mass|communal)\)?$/,
    '$2 $1',
  );
}

export function spellFinder(entries: Iterable<Entry>): FindSpell {
  const spells = [...entries].filter(({ kind }) => kind === 'spell');
  const byKey = new Map(spells.map((spell) => [spellKey(nameOf(spell)), spell.values]));
  return (name) => byKey.get(spellKey(name));
}
