import { levelsIn } from '../../../../features/records/class-levels';
import type { Values } from '../../../../kernel/forms/field';

/** A library spell's level for each class that has it. */
export function classLevels({ lists }: Values): Record<string, number> {
  return typeof lists === 'string' ? levelsIn(lists) : {};
}

export function classListsText(levels: Record<string, number>): string {
  return Object.entries(levels)
    .map((pair) => pair.join(' '))
    .join(', ');
}

/** Off the class's list, a spell has its usual level. */
export function levelFor(spell: Values, classId: string): number {
  return classLevels(spell)[classId] ?? Number(spell.level ?? 1);
}
