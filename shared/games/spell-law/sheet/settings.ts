import type { Values } from '../../../kernel/forms/field';
import {
  BAND_ENDS,
  dice,
  form,
  type Form,
  type Input,
  list,
  name,
  optionalWhole,
  table,
  text,
  type ValuesOf,
  whole,
} from '../../../kernel/forms/form';
import { refuse } from '../../../kernel/refusal';
import { banded } from '../../../kernel/rules/tables';
import type { World } from '../../../kernel/rules/world';
import { comparable } from '../../../kernel/text';
import { type AttackTable, readAttackTable } from './attack-table';
import { failureTables } from './failure-tables';

function risk(label: string): Input<number | null> {
  return optionalWhole(label, [0, 300]);
}

const riskForm = form({
  label: name('Hindrance'),
  essence: risk('Essence'),
  arcane: risk('Arcane'),
  elemental: risk('Elemental'),
  channeling: risk('Channeling'),
  'ess-chan': risk('Ess-Chan'),
  'men-chan': risk('Men-Chan'),
  mentalism: risk('Mentalism'),
});

/** The table keeps its rows in this order, so a row is known by its place, whatever it is called. */
const USUAL_RISKS = {
  leather: { label: 'Leather armour', essence: 20, 'ess-chan': 15 },
  metalArmour: {
    label: 'Metal armour',
    essence: 40,
    arcane: 40,
    channeling: 25,
    'ess-chan': 35,
    'men-chan': 20,
  },
  metal5: { label: 'Metal over 5 lb', essence: 20, 'ess-chan': 20 },
  metal25: {
    label: 'Metal over 25 lb',
    essence: 35,
    arcane: 35,
    channeling: 20,
    'ess-chan': 30,
    'men-chan': 15,
  },
  offHand: { label: 'Off hand', essence: 15, arcane: 25, 'ess-chan': 10 },
  noHands: {
    label: 'No hands',
    essence: 50,
    arcane: 70,
    elemental: 50,
    channeling: 30,
    'ess-chan': 40,
    'men-chan': 15,
  },
  noVocals: {
    label: 'No vocals',
    essence: 30,
    arcane: 45,
    channeling: 30,
    'ess-chan': 30,
    'men-chan': 20,
  },
  noSymbol: { label: 'No holy symbol', channeling: 30, 'ess-chan': 20, 'men-chan': 20 },
};
export type Hindrance = keyof typeof USUAL_RISKS;

const section = 'Casting';

const weapons = 'Weapons';
const MOST_TABLES = 60;

const typedSettings = form({
  initiativeDice: dice('Initiative dice', {
    section,
    initial: '2d10',
    required: true,
    hint: 'Quickness is added. The text leaves initiative to the base game.',
  }),
  fumbleUpTo: whole('A casting roll fumbles up to', 2, [0, 20], {
    section,
    hint: 'On the unmodified die, as in the base game.',
  }),
  riskMultiplier: whole('Risk multiplier on the failure table', 3, [0, 10], {
    section,
    hint: 'The text does not say what is added. The base game triples it.',
  }),
  sleepHours: whole('Hours of sleep that restore all PP', 8, [1, 24], {
    section,
    hint: 'Meditation counts in hours of sleep, and each is this share of the maximum.',
  }),
  castingRounds: table(
    'Rounds to cast, by caster level minus spell level',
    form({ ...BAND_ENDS, label: name(), rounds: whole('Rounds', 1, [1, 10]) }),
    banded([
      { from: null, label: 'Hard', rounds: 3 },
      { from: 3, label: 'Familiar', rounds: 2 },
      { from: 6, label: 'Easy', rounds: 1 },
    ]),
    {
      section,
      bands: { from: null, to: null },
      hint: 'The base game’s spell classes. The casting round is included.',
    },
  ),
  risks: table('Risk by realm', riskForm, Object.values(USUAL_RISKS), {
    section,
    table: 'fixed',
    hint:
      'The text lost its blank cells, so the columns are reconstructed. Uncertain: Arcane for metal armour, 25 lb and the off hand; ' +
      'Ess-Chan for leather, 5 lb, the off hand and vocals. Where Elemental is blank, the caster’s realm applies.',
  }),
  weaponFumbleUpTo: whole('A weapon attack fumbles up to', 2, [0, 20], {
    section: weapons,
    hint: 'On the unmodified die.',
  }),
  attackTables: list(
    'Attack tables',
    'table',
    form({
      name: name(),
      cells: text('Cells', {
        maxLength: 60_000,
        hint: 'A row to a line, with semicolons or tabs between the cells',
      }),
    }),
    {
      section: weapons,
      maxItems: MOST_TABLES,
      hint: 'They are not ours to ship. Import your own from a spreadsheet, and weapons and bolts of that name look up their results.',
    },
  ),
  ...failureTables,
});

const knownTables = new WeakMap<object, AttackTable[]>();

function tablesIn(typed: Settings['attackTables']): AttackTable[] {
  const tables =
    knownTables.get(typed) ??
    typed.map(({ name, cells }, index) =>
      readAttackTable(
        name,
        cells.split('\n').map((line) => line.split(/[;\t]/)),
        (why) => refuse('invalid', `${name}: ${why}`, `attackTables.${index}.cells`),
      ),
    );
  knownTables.set(typed, tables);
  return tables;
}

/** A table that cannot be read is refused with the rest of the form. */
export const settings: Form<Settings> = {
  fields: typedSettings.fields,
  read(values) {
    const typed = typedSettings.read(values);
    tablesIn(typed.attackTables);
    return typed;
  },
};

/** The imported table that goes by the first of these names that any does. */
export function attackTableNamed(world: World, names: readonly string[]): AttackTable | undefined {
  const tables = tablesIn(settingsOf(world).attackTables);
  return names.flatMap(
    (wanted) => tables.find(({ name }) => comparable(name) === comparable(wanted)) ?? [],
  )[0];
}

/** The house rules with a spreadsheet's table among them, in the place of any of its name. */
export function withAttackTable(
  houseRules: Values,
  name: string,
  grid: readonly (readonly string[])[],
): Values {
  const others = settings
    .read(houseRules)
    .attackTables.filter((table) => comparable(table.name) !== comparable(name));
  readAttackTable(name, grid, (why) => refuse('invalid', `${name}: ${why}`));
  const cells = grid
    .map((row) => row.map((cell) => cell.replace(/[;\s]+/g, ' ')).join(';'))
    .join('\n');
  return { ...houseRules, attackTables: [...others, { name, cells }] };
}

type Settings = ValuesOf<typeof typedSettings>;

export function settingsOf(world: World): Settings {
  return settings.read(world.houseRules);
}

export function riskRow(world: World, hindrance: Hindrance): ValuesOf<typeof riskForm> {
  const row = settingsOf(world).risks[Object.keys(USUAL_RISKS).indexOf(hindrance)];
  if (!row) throw new Error(`The risk table has no row for "${hindrance}".`);
  return row;
}
