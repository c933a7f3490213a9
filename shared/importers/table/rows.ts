import { clipped } from '../../features/records/prose';
import {
  blankCreature,
  blankSpell,
  type CombatLines,
  type CreatureRecord,
  NO_COMBAT,
  type SpellBlock,
  type SpellRecord,
  type Warn,
} from '../../features/records/records';
import { joinedAttacks } from './attack-cells';
import type { Column, Said } from './column';

/** What people and databases put in a cell that has no value. */
const BLANK = /^([-–—]*|null|n\/a)$/i;
const LONGEST_CELL = 30_000;
const JOINTS: Partial<CombatLines> = { kind: ' ', abilities: '\n', gear: ', ' };

function readCell(column: Column, cell: string, warn: Warn): Said {
  const quoted = `“${clipped(cell, 40)}”`;
  const read = column.read(cell);
  if (!read) {
    warn(`${quoted} is not understood as ${column.label}, and is left out.`);
    return { values: column.otherwise, hasUnread: true };
  }
  const { rest, note, ...said } = read;
  if (rest) warn(`in ${column.label}, “${clipped(rest, 40)}” is not understood.`);
  if (note) warn(`${quoted} ${note}.`);
  return said;
}

export function readRow(
  cells: readonly string[],
  columns: readonly (Column | undefined)[],
  warn: Warn,
): Said {
  return columns.reduce<Said>((said, column, index) => {
    const cell = column && cells[index]?.slice(0, LONGEST_CELL).trim();
    if (!column || !cell || BLANK.test(cell)) return said;
    const more = readCell(column, cell, warn);
    return {
      ...said,
      ...more,
      abilities: { ...said.abilities, ...more.abilities },
      lines: [...(said.lines ?? []), ...(more.lines ?? [])],
      casting: { ...said.casting, ...more.casting },
      values: { ...said.values, ...more.values },
    };
  }, {});
}

export function spellIn(name: string, { lines: _lines, ...said }: Said): SpellRecord {
  return { ...blankSpell(name), ...said, name };
}

/** A level in a column of its own is that of the one class, or else the caster level. */
export function creatureIn(name: string, row: Said, warn: Warn): CreatureRecord {
  const {
    casting = {},
    classLevel,
    classes = [],
    lines = [],
    weaponName,
    toHit,
    weaponDamage,
    ...said
  } = row;
  const combat = { ...NO_COMBAT };
  for (const [line, text] of lines) combat[line] += (combat[line] && (JOINTS[line] ?? '; ')) + text;
  Object.assign(combat, joinedAttacks(combat, { weaponName, toHit, damage: weaponDamage }, warn));
  const kind = [
    /^[lnc][gne]?\b/i.exec(combat.kind)?.[0],
    said.size,
    said.type,
    combat.kind.replace(/^[lnc][gne]?\b/i, ''),
  ];
  if (said.type) combat.kind = kind.filter(Boolean).join(' ').replace(/\s+/g, ' ').trim();
  const [only, other] = classes;
  const isLevelled = classLevel !== undefined && only?.level === 0 && !other;
  const lacksLevel = !isLevelled && classes.some(({ level }) => level === 0);
  if (casting.kind && !casting.casterLevel && lacksLevel) warn('its class has no level.');
  const block: SpellBlock = {
    kind: 'known',
    className: null,
    casterLevel: casting.kind ? null : (classLevel ?? null),
    concentration: null,
    spells: [],
    ...casting,
  };
  return {
    ...blankCreature(name),
    ...said,
    name,
    combat,
    classes: isLevelled ? [{ ...only, level: classLevel }] : classes,
    blocks: Object.keys(casting).length > 0 ? [block] : [],
  };
}
