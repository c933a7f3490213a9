import type { Values } from '../../../forms/field';
import { byField, type BookLine, type Catalogue } from '../../../library/catalogue';
import { capitalised, counted, signed } from '../../../text';
import { BONUS_STATS } from '../conditions';
import { SAVES, sheetForm, spellForm, type Details } from '../sheet';
import { classLevels } from './class-lists';
import { complete, creatureFromRecord } from './creature-import';
import { spellFromRecord } from './spell-import';

const RANGES: Partial<Record<Details['range'], string>> = {
  close: 'close (25 ft + 5 ft for two levels)',
  medium: 'medium (100 ft + 10 ft a level)',
  long: 'long (400 ft + 40 ft a level)',
};
const GROWTH = {
  none: '',
  each: ' a level',
  half: ' for two levels',
  odd: ', and again for two levels past the first',
  plus: ' + caster level',
};
const ON_SAVE = { none: 'negates', half: 'half', full: 'partial' };

function spellLines(values: Values): BookLine[] {
  const spell = spellForm.read(values);
  const { time, range, save, amount, scaling, cap, length, unit } = spell;
  const bonuses = spell.bonuses.map(
    ({ stat, value, type }) =>
      `${BONUS_STATS.find(({ id }) => id === stat)?.label} ${signed(value)} ${type}`,
  );
  const most = cap === null ? '' : ` (at most ${scaling === 'plus' ? cap : `${cap} times`})`;
  const lines = {
    Lists: spell.lists,
    'Casting time': time === 'rounds' ? counted(spell.rounds, 'round') : `1 ${time} action`,
    Range:
      (range === 'fixed' ? `${spell.feet} ft` : (RANGES[range] ?? range)) +
      (spell.area ? ', an area' : ''),
    Attack: spell.attack ? 'touch' : '',
    Duration:
      length === null
        ? ''
        : counted(length, unit.slice(0, -1)) + (spell.perLevel ? ' a level' : ''),
    'Saving throw': save === 'none' ? 'none' : `${SAVES[save]} ${ON_SAVE[spell.onSave]}`,
    [capitalised(spell.amountKind)]: amount && amount + GROWTH[scaling] + most,
    Condition: spell.condition,
    Modifiers: bonuses.join(', '),
    Counters: spell.counters,
  };
  return Object.entries(lines).flatMap(([label, text]) => (text ? [{ label, text }] : []));
}

/** Hold person is level 3 for a wizard and 2 for a cleric. */
function fitSpell(spell: Values, sheet: Values): Values {
  const levels = classLevels(spell);
  const own = sheetForm.read(sheet).classes.find((entry) => entry.class in levels);
  return own ? { ...spell, class: own.class, level: levels[own.class] ?? null } : spell;
}

function classesOf({ classes }: Values): string[] {
  return ((classes ?? []) as Values[]).map((entry) => capitalised(String(entry.class ?? 'wizard')));
}

export const catalogue: Catalogue = {
  defenseKey: 'ac',
  filters: {
    creature: [byField(sheetForm, 'cr'), { label: 'Class', of: classesOf }],
    spell: [
      byField(spellForm, 'school'),
      { label: 'Class', of: (values) => Object.keys(classLevels(values)).map(capitalised) },
    ],
  },
  spellLines,
  fitSpell,
  pathfinder: { complete, creature: creatureFromRecord, spell: spellFromRecord },
};
