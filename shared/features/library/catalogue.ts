import type { Outline } from '../../actions/writing/outline';
import type { Values } from '../../kernel/forms/field';
import type { Form } from '../../kernel/forms/form';
import type { Action } from '../../kernel/model/action';
import type { Spell } from '../../kernel/model/combatant';
import { type Entry, nameOf } from '../../kernel/model/entry';
import type { Ruleset } from '../../kernel/rules/ruleset';
import { comparable } from '../../kernel/text';
import type { WrittenAmount } from '../records/amount';
import type { CreatureRecord, SpellRecord, Warn } from '../records/records';
import type { Span } from '../records/span';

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

/** How a creature's copy of a spell follows the library's spell when an import brings a new one. */
export interface Renewal {
  /** Where a copy that the GM never edited can differ from `former`, which it was made from. */
  ownKeys(copy: Values, former: Values | undefined): string[];
  spell(copy: Values, fresh: Values, former: Values | undefined, sheet: Values): Values;
  /** The creature's own values, once its spells are renewed. */
  sheet(creature: Entry): Values;
}

/** A game's own part in the library and in imports. */
/** What `spellclock spell` says of a spell: the report for programs, and the lines for people. */
export interface SpellAccount {
  report: { name: string };
  lines: string[];
}

export interface Catalogue {
  accountOf?(
    ruleset: LibraryRuleset,
    findSpell: FindSpell,
    name: string,
    casterLevel: number,
  ): SpellAccount;
  filters: Record<Entry['kind'], readonly Filter[]>;
  /** The key of the sheet field that a column called AC fills. */
  defenseKey: string;
  /** More headers for a table's columns, by column id and separated by commas. */
  headers?: Record<string, string>;
  /** The fields for a spell's dice, in the place of those that it has. Null if they cannot hold it. */
  amountValues(amount: WrittenAmount, spell: Values): Values | null;
  /** The same for its duration. */
  spanValues(span: Span | null): Values | null;
  /** As much of a spell's own steps as the short form can say. Every field that it could set is there. */
  abridge?(steps: Action, outline: Outline): Values;
  /** What casting a spell does, in one line. With a sheet, in that creature's hands. */
  castWords(ruleset: Ruleset, spell: Spell, sheet?: Values): string;
  /** What a creature casts as, such as "wizard 5". */
  casterWords?(sheet: Values): string[];
  /** Without this, a copy is the library's spell as it is. */
  renewal?: Renewal;
  /** A spell as a book would print it. Without this, its form is printed. */
  spellLines?(ruleset: Ruleset, spell: Spell): BookLine[];
  /** A spell as this creature would have it on its sheet. */
  fitSpell?(spell: Values, sheet: Values): Values;
  /** For a game whose house rules hold tables that the GM owns. */
  ownTables?: {
    /** Such as "an attack table". */
    noun: string;
    /** The house rules with one more table in them. */
    add(houseRules: Values, name: string, grid: readonly (readonly string[])[]): Values;
  };
  /** Without this, the game takes from a Pathfinder file only what every game has. */
  pathfinder?: {
    /** Works out what the file leaves unsaid, such as concentration. */
    complete(record: CreatureRecord, findSpell: FindSpell): CreatureRecord;
    creature(
      record: CreatureRecord,
      findSpell: FindSpell,
      warn: Warn,
    ): Pick<Entry, 'values' | 'spells'>;
    /** The fields that a fight is run from. */
    fight(record: CreatureRecord): Values;
    /** `spell` is the library's, with the record's dice and duration in it already. */
    spell(record: SpellRecord, spell: Values, warn: Warn): Values;
  };
}

/** A game as the library and imports use it. */
export interface LibraryRuleset extends Ruleset {
  catalogue: Catalogue;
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
