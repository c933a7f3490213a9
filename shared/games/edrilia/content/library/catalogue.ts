import { byField, type Catalogue } from '../../../../features/library/catalogue';
import type { Values } from '../../../../kernel/forms/field';
import { capitalised } from '../../../../kernel/text';
import { sheetForm, spellForm } from '../../sheet/sheet';
import { accountOf } from './spell-account';
import { abridge } from './abridging';
import { classLevels } from './class-lists';
import { complete, creatureFromRecord } from './creature-import';
import { fightFromRecord } from './fight-import';
import { renewal } from './renewal';
import { amountValues, spanValues, spellFromRecord } from './spell-import';
import { castWords, spellLines } from './spell-words';

/** Hold person is level 3 for a wizard and 2 for a cleric. */
function fitSpell(spell: Values, sheet: Values): Values {
  const levels = classLevels(spell);
  const own = sheetForm.read(sheet).classes.find((entry) => entry.class in levels);
  return own ? { ...spell, class: own.class, level: levels[own.class] ?? null } : spell;
}

function classesOf({ classes }: Values): string[] {
  return ((classes ?? []) as Values[]).map((entry) => capitalised(String(entry.class ?? 'wizard')));
}

function casterWords(sheet: Values): string[] {
  return sheetForm
    .read(sheet)
    .classes.map(({ class: id, level, casterLevel, pool }) =>
      [
        `${id} ${level}`,
        casterLevel !== null && `at caster level ${casterLevel}`,
        pool !== null && `with a pool of ${pool}`,
      ]
        .filter(Boolean)
        .join(' '),
    );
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
  castWords,
  casterWords,
  fitSpell,
  abridge,
  accountOf,
  amountValues,
  spanValues,
  renewal,
  pathfinder: {
    complete,
    creature: creatureFromRecord,
    fight: fightFromRecord,
    spell: spellFromRecord,
  },
};
