import type { Catalogue, FindSpell, LibraryRuleset } from '../../features/library/catalogue';
import { checkedEntry, fieldsOf } from '../../features/library/check';
import { NO_AMOUNT, readAmount } from '../../features/records/amount';
import { clipped } from '../../features/records/prose';
import {
  type CreatureRecord,
  given,
  type SpellRecord,
  type Warn,
} from '../../features/records/records';
import { isInstant, readSpan } from '../../features/records/span';
import { AS_KNOWN, type SpellCell, valuesOfCell, wholly } from '../../features/records/spell-cells';
import { MAX_SPELLS, MAX_STAT_BLOCK } from '../../features/sheets/sheets';
import { initialValues, isShown, type Values } from '../../kernel/forms/field';
import { creatureEntry, type Entry, nameOf, spellEntry } from '../../kernel/model/entry';
import { resultOf } from '../../kernel/refusal';
import { capitalised, grouped } from '../../kernel/text';
import { fightValues, warnOfUnread } from './fight-values';
import { overSteps } from './own-steps';

// From records to entries: what every game takes from them, with the game's own reading on top.

const SQUARES = new Map([
  ['large', 2],
  ['huge', 3],
  ['gargantuan', 4],
  ['colossal', 6],
]);
const LONGEST_SUMMARY = 200;

function amountCell(
  { amountValues }: Catalogue,
  known: Values,
  label: 'damage' | 'healing',
): SpellCell {
  return {
    label,
    read(text) {
      const amount = readAmount(text);
      // Lists put a cure's dice under Damage too, so that header alone decides nothing.
      const kind = amount?.kind ?? (label === 'healing' ? label : null);
      return wholly(amount && amountValues({ ...amount, kind }, known));
    },
    otherwise: { values: amountValues(NO_AMOUNT, known) ?? {}, words: 'nothing is rolled' },
  };
}

function durationCell({ spanValues }: Catalogue, known: Values): SpellCell {
  return {
    label: 'duration',
    isKnown: Boolean(known.length ?? known.action),
    read(text) {
      const reading = readSpan(text);
      // An instant spell can leave a condition, which would never end without its own length.
      const leavesCondition = Boolean(known.condition) && isInstant(text);
      const value = reading && (leavesCondition ? {} : spanValues(reading.value));
      return value && { value, rest: reading.rest };
    },
    // Steps can hold a duration that no cell is read as, such as a rolled one.
    otherwise:
      known.action && !known.length
        ? AS_KNOWN
        : { values: spanValues(null) ?? {}, words: 'it is not timed' },
  };
}

function amountFrom(catalogue: Catalogue, record: SpellRecord, known: Values, warn: Warn): Values {
  const says = (text?: string | null): boolean => !!text && readAmount(text) !== NO_AMOUNT;
  const { damage, healing = null } = record;
  const heals = says(healing);
  if (heals && says(damage))
    warn(`a spell rolls once, so its healing “${healing}” is left to you.`);
  return heals && !says(damage)
    ? valuesOfCell(amountCell(catalogue, known, 'healing'), healing, warn)
    : valuesOfCell(amountCell(catalogue, known, 'damage'), damage, warn);
}

/** A form drops what it does not show, such as the element of a spell that is no elemental attack. */
function warnOfHidden(
  { spellForm: { fields } }: LibraryRuleset,
  said: Values,
  spell: Values,
  warn: Warn,
): void {
  const values = { ...initialValues(fields), ...spell };
  for (const field of fields) {
    if (field.key in said && said[field.key] !== field.initial && !isShown(field, values))
      warn(`${field.label} does not apply to this spell, and is left out.`);
  }
}

function spellOver(
  ruleset: LibraryRuleset,
  record: SpellRecord,
  known: Values,
  warn: Warn,
): Values {
  const { catalogue } = ruleset;
  const { name, level, summary, duration, values: said } = record;
  const common = {
    ...known,
    ...given({
      name: known.name ?? name,
      level,
      summary: summary && clipped(summary.replace(/\s+/g, ' '), LONGEST_SUMMARY),
    }),
    ...amountFrom(catalogue, record, known, warn),
    ...valuesOfCell(durationCell(catalogue, known), duration, warn),
  };
  const spell = { ...common, ...catalogue.pathfinder?.spell(record, common, warn), ...said };
  if (said) warnOfHidden(ruleset, said, spell, warn);
  return spell;
}

/** Lists seldom say how a spell works, so what is `known` of it stands where the file is silent. */
export function spellFrom(
  ruleset: LibraryRuleset,
  record: SpellRecord,
  known: Values,
  warn: Warn,
): Entry {
  return spellEntry(
    overSteps(ruleset, known, (values) => spellOver(ruleset, record, values, warn), warn),
  );
}

export function completed(
  ruleset: LibraryRuleset,
  record: CreatureRecord,
  findSpell: FindSpell,
): CreatureRecord {
  return ruleset.catalogue.pathfinder?.complete(record, findSpell) ?? record;
}

export function creatureFrom(
  ruleset: LibraryRuleset,
  record: CreatureRecord,
  findSpell: FindSpell,
  warn: Warn,
): Entry {
  const { defenseKey, pathfinder } = ruleset.catalogue;
  if (record.text.length > MAX_STAT_BLOCK)
    warn(`only the first ${grouped(MAX_STAT_BLOCK)} characters of its text are kept.`);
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
  const { values, spells } = pathfinder?.creature(record, findSpell, warn) ?? {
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
  const numbered = record.blocks
    .flatMap((block) => block.spells)
    .filter(({ dc, uses }) => dc || uses);
  if (!pathfinder && numbered.length > 0)
    warn('the DCs and counts of its spells are not used in this game.');
  if (spells.length > MAX_SPELLS) warn(`only its first ${MAX_SPELLS} spells are kept.`);
  const fight = fightValues(ruleset, record);
  warnOfUnread(ruleset, fight, warn);
  return creatureEntry(
    { ...common, ...values, ...fight, ...record.values },
    spells.slice(0, MAX_SPELLS),
  );
}

/** Drops the values that the form refuses, one by one, and names each. Only a bad name loses the whole. */
function salvagedValues(
  ruleset: LibraryRuleset,
  kind: Entry['kind'],
  typed: Values,
  warn: Warn,
): Values | null {
  const result = resultOf(() => checkedEntry(ruleset, { kind, values: typed, spells: [] }));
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
  ruleset: LibraryRuleset,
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
