import { spellKey } from '../../../../features/library/catalogue';
import type { Values } from '../../../../kernel/forms/field';
import { once } from '../../../../kernel/once';
import type { ClassId } from '../../sheet/classes';
import { ABJURATION } from './abjuration';
import { CONJURATION } from './conjuration';
import { DIVINATION } from './divination';
import { ENCHANTMENT } from './enchantment';
import { EVOCATION } from './evocation';
import { ILLUSION } from './illusion';
import { NECROMANCY } from './necromancy';
import { levelsIn, valuesOf } from './rows';
import { TRANSMUTATION } from './transmutation';
import { UNIVERSAL } from './universal';

const SCHOOL_ROWS = {
  abjuration: ABJURATION,
  conjuration: CONJURATION,
  divination: DIVINATION,
  enchantment: ENCHANTMENT,
  evocation: EVOCATION,
  illusion: ILLUSION,
  necromancy: NECROMANCY,
  transmutation: TRANSMUTATION,
  universal: UNIVERSAL,
};

export interface BookSpell {
  name: string;
  school: string;
  levels: () => Map<ClassId, number>;
  values: () => Values;
}

const book = once(() => {
  const spells = Object.entries(SCHOOL_ROWS).flatMap(([school, rows]) =>
    rows.map((row): BookSpell => ({
      name: row[0],
      school,
      levels: once(() => levelsIn(row[1])),
      values: once(() => valuesOf(school, row)),
    })),
  );
  return new Map(spells.map((spell) => [spellKey(spell.name), spell]));
});

export function bookSpells(): BookSpell[] {
  return [...book().values()];
}

export function bookSpell(name: string): BookSpell | undefined {
  return book().get(spellKey(name));
}
