import type { Values } from '../../../../kernel/forms/field';
import { CLASS_IDS, type ClassId } from '../../sheet/classes';
import type { SpellValues } from '../../sheet/sheet';
import { combined, type Trait } from './spell-traits';

type SpellRow = [
  name: string,
  /** Classes by their first three letters, grouped by level: "wiz sor 3, cle 4". */
  lists: string,
  rangeOrFeet: SpellValues['range'] | number,
  summary: string,
  ...traits: Trait[],
];

export interface StarterSpell {
  name: string;
  levels: Map<ClassId, number>;
  values: Values;
}

function classStarting(letters: string): ClassId {
  const classId = CLASS_IDS.find((id) => id.startsWith(letters));
  if (!classId) throw new Error(`No class starts with ${letters}.`);
  return classId;
}

function levelsIn(lists: string): Map<ClassId, number> {
  return new Map(
    lists.split(', ').flatMap((group) => {
      const words = group.split(' ');
      return words.slice(0, -1).map((word) => [classStarting(word), Number(words.at(-1))] as const);
    }),
  );
}

/** A spell is filed at its wizard level, else at its lowest, as imported ones are. */
export function school(id: string, rows: SpellRow[]): StarterSpell[] {
  return rows.map(([name, lists, range, summary, ...traits]) => {
    const levels = levelsIn(lists);
    const values = {
      name,
      level: levels.get('wizard') ?? Math.min(...levels.values()),
      school: id,
      lists: [...levels].map(([classId, level]) => `${classId} ${level}`).join(', '),
      summary,
      ...(typeof range === 'number' ? { range: 'fixed', feet: range } : { range }),
      ...combined(traits),
    };
    return { name, levels, values };
  });
}
