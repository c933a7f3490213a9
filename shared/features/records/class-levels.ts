import { comparable } from '../../kernel/text';
import type { CreatureRecord } from './records';
import type { Reading } from './shorthand';
import { CLASSES, className } from './vocabulary';

const SHORT_FORMS = new Map([
  ['sor', 'sorcerer'],
  ['sorc', 'sorcerer'],
  ['wiz', 'wizard'],
  ['clr', 'cleric'],
  ['drd', 'druid'],
  ['brd', 'bard'],
  ['pal', 'paladin'],
  ['rgr', 'ranger'],
]);
const CLASS = new RegExp(`\\b(?:${CLASSES}|${[...SHORT_FORMS.keys()].join('|')})(?![a-z])`, 'g');

function fullName(name: string): string {
  return SHORT_FORMS.get(name) ?? name;
}

/** "bard 3, sorcerer/wizard 2", as a spell's levels by class. */
export function levelsIn(cell: string): Record<string, number> {
  const pairs = comparable(cell)
    .split(/[,;]/)
    .flatMap((part) => {
      const [, names = '', level] = /^ ?([a-z][a-z/ ]{0,60}) (\d)\b/.exec(part) ?? [];
      return level ? names.split('/').map((name) => [fullName(name.trim()), Number(level)]) : [];
    });
  return Object.fromEntries(pairs) as Record<string, number>;
}

/** "Wizard (evoker) 5 / rogue 2", "5th-level cleric". A class without a level has level 0. */
export function classesIn(cell: string): Reading<CreatureRecord['classes']> {
  const parts = comparable(cell.slice(0, 300))
    .replace(/\([^()\d]*\)/g, '')
    .split(/[/,;+&]/)
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) => ({
      part,
      // The last, as in "medium wizard".
      name: part.match(CLASS)?.at(-1),
      level: Number(/\d+/.exec(part)?.[0] ?? 0),
    }));
  return {
    value: parts.map(({ part, name, level }) => ({
      name: name ? className(fullName(name)) : part.replace(/ ?\d+/, ''),
      level,
    })),
    rest: parts.flatMap(({ part, name }) => (name ? [] : [part])).join(', '),
  };
}
