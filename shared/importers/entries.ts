import type { Ruleset } from '../engine/world';
import type { Values } from '../forms/field';
import type { FindSpell } from '../library/catalogue';
import { checkedEntry, fieldsOf } from '../library/check';
import { creatureEntry, nameOf, spellEntry, type Entry } from '../library/entry';
import { attempt } from '../refusal';
import { capitalised } from '../text';
import { MAX_SPELLS, MAX_STAT_BLOCK } from '../tracker/sheets';
import { clipped, readDamage, readDuration } from './prose';
import { given, type CreatureRecord, type SpellRecord } from './records';

// From records to entries: what every game takes from them, with the game's own reading on top.

export type Warn = (problem: string) => void;

const SQUARES = new Map([
  ['large', 2],
  ['huge', 3],
  ['gargantuan', 4],
  ['colossal', 6],
]);
const LONGEST_SUMMARY = 200;

/** Lists seldom say how a spell works, so what is `known` of it stands where the file is silent. */
export function spellFrom(ruleset: Ruleset, record: SpellRecord, known: Values, warn: Warn): Entry {
  const { name, level, summary, duration, damage } = record;
  const [span, harm] = [duration && readDuration(duration), damage && readDamage(damage)];
  if (duration && !span) warn(`the duration “${clipped(duration, 60)}” is not timed for you.`);
  if (damage && !harm) warn(`the damage “${clipped(damage, 60)}” is not rolled for you.`);
  const { pathfinder } = ruleset.catalogue;
  if (harm && harm.growth && !pathfinder) warn('its dice do not grow with level in this game.');
  return spellEntry({
    ...known,
    ...given({
      name: known.name ?? name,
      level,
      summary: summary && clipped(summary.replace(/\s+/g, ' '), LONGEST_SUMMARY),
    }),
    ...(span || {}),
    ...(harm ? { amount: harm.amount } : {}),
    ...pathfinder?.spell(record, known, warn),
    ...record.values,
  });
}

export function creatureFrom(
  ruleset: Ruleset,
  record: CreatureRecord,
  findSpell: FindSpell,
  warn: Warn,
): Entry {
  const { defenseKey, pathfinder } = ruleset.catalogue;
  if (record.text.length > MAX_STAT_BLOCK)
    warn(`only the first ${MAX_STAT_BLOCK.toLocaleString('en')} characters of its text are kept.`);
  const common = given({
    name: record.name,
    maxHp: record.hp,
    hitDice: record.hitDice,
    initiativeBonus: record.initiative,
    side: record.isPlayer ? 'party' : null,
    size: SQUARES.get(record.size ?? '') ?? null,
    statBlock: clipped(record.text, MAX_STAT_BLOCK) || null,
    [defenseKey]: record.ac,
  });
  const { values, spells } = pathfinder?.creature(record, findSpell) ?? {
    values: {},
    spells: record.blocks
      .flatMap((block) => block.spells)
      .map(
        ({ name, level }) =>
          findSpell(name) ??
          given({
            name: capitalised(name),
            level: (level && Math.min(level, ruleset.spellLevels[1])) || null,
          }),
      ),
  };
  if (spells.length > MAX_SPELLS) warn(`only its first ${MAX_SPELLS} spells are kept.`);
  return creatureEntry({ ...common, ...values, ...record.values }, spells.slice(0, MAX_SPELLS));
}

/** Drops the values that the form refuses, one by one, and names each. Only a bad name loses the whole. */
function salvagedValues(
  ruleset: Ruleset,
  kind: Entry['kind'],
  typed: Values,
  warn: Warn,
): Values | null {
  const result = attempt(() => checkedEntry(ruleset, { kind, values: typed, spells: [] }));
  if (result.ok) return result.value.values;
  const { field = '', message } = result.refusal;
  const [key = ''] = field.split('.');
  const { [key]: refused, ...others } = typed;
  if (key === 'name' || refused === undefined) {
    warn(`it is left out. ${key === 'name' ? 'Its name will not do. ' : ''}${message}`);
    return null;
  }
  const input = fieldsOf(ruleset, kind).find((candidate) => candidate.key === key);
  warn(
    `${input?.label} cannot be ${clipped(JSON.stringify(refused), 40)}, so it has its default.${input?.kind === 'one' ? '' : ` ${message}`}`,
  );
  return salvagedValues(ruleset, kind, others, warn);
}

export function salvaged(
  ruleset: Ruleset,
  { kind, values, spells }: Entry,
  warn: Warn,
): Entry | null {
  const own = salvagedValues(ruleset, kind, values, warn);
  const known = (kind === 'creature' ? spells.slice(0, MAX_SPELLS) : []).map((spell) =>
    salvagedValues(ruleset, 'spell', spell, (problem) =>
      warn(`${clipped(nameOf({ values: spell }), 40)}: ${problem}`),
    ),
  );
  return own && { kind, values: own, spells: known.filter((spell) => spell !== null) };
}
