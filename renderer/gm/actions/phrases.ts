import type { Command } from '../../../shared/app/contract/commands';
import type { RowView } from '../../../shared/app/contract/views';
import { spellingsOf } from '../../../shared/features/library/creature-names';
import type { Option, Values } from '../../../shared/kernel/forms/field';
import { capitalised, comparable } from '../../../shared/kernel/text';
import { matching } from '../../ui/picker';

// Reads the short phrases that a GM types: "4 gob", "pro 3", "gob1,gob2".

/** The space can be left out before a known name, so "4gob" is four and "2nd Guard" is one. */
export function readCopies(
  typed: string,
  known: readonly Option[],
): { count: string; name: string } {
  const joined = /^\s*(\d+)(\p{L}.*)$/u.exec(typed);
  const isKnown = joined?.[2] !== undefined && completions(joined[2], known).length > 0;
  const [, count = '1', name = typed] =
    /^\s*(\d+)\s*x?\s+(.*)$/i.exec(typed) ?? (isKnown ? joined : null) ?? [];
  return { count, name: name.trim() };
}

const UNITS: Record<string, string> = { r: 'rounds', m: 'minutes', h: 'hours', d: 'days' };

export function readEffect(typed: string): { name: string; timing: Values } {
  const pattern = /^(.*?)(?:\s+for)?\s+(\d+)\s*(r|rounds?|m|mins?|minutes?|h|hours?|d|days?)?\s*$/i;
  const [, name = typed, length, unit] = pattern.exec(typed) ?? [];
  const timing: Values = {};
  if (length) timing.length = length;
  if (unit) timing.unit = UNITS[unit.charAt(0).toLowerCase()] ?? 'rounds';
  return { name: name.trim(), timing };
}

/**
 * The options that the typed text begins, or is the plural of. A looser match would turn a new
 * name into an old one without the GM noticing.
 */
export function completions<Item extends Option>(typed: string, options: readonly Item[]): Item[] {
  const start = comparable(typed);
  const begins = (whole: string): boolean => whole.startsWith(start) || `${whole}s` === start;
  const ranked = options.flatMap((option) => {
    const spellings = spellingsOf(option.label);
    if (!spellings.some(begins)) return [];
    // A whole name comes before a begun one, and a name as it is stored before one turned round.
    const [stored = ''] = spellings;
    const rank = [stored === start, spellings.includes(start), begins(stored), true].indexOf(true);
    return [{ option, rank }];
  });
  return ranked.sort((first, second) => first.rank - second.rank).map(({ option }) => option);
}

/** The other options, in which each typed word begins a word: "spider" for a Giant Spider. */
export function mentions<Item extends Option>(typed: string, options: readonly Item[]): Item[] {
  const wordsOf = (text: string): string[] => comparable(text).split(/[\s,()]+/);
  const [wanted, completed] = [wordsOf(typed), new Set(completions(typed, options))];
  return options.filter((option) => {
    const words = wordsOf(option.label);
    const isNamed = wanted.every((start) => words.some((word) => word.startsWith(start)));
    return isNamed && !completed.has(option);
  });
}

function numberIn(name: string): string | undefined {
  return /\d+$/.exec(name.trim())?.[0];
}

/** One row for each comma-separated name, or none if any name matches nobody. */
export function readNames(typed: string, rows: readonly RowView[]): RowView[] {
  const names = typed.split(',').filter((name) => name.trim() !== '');
  const found = names.map((name) => {
    // Fuzzy letters are a convenience, but Goblin 12 must never stand in for a Goblin 2 who has gone.
    const number = numberIn(name);
    const candidates = rows.filter((row) => number === undefined || numberIn(row.name) === number);
    return matching(name, candidates, (row) => row.name)[0];
  });
  return found.every((row) => row !== undefined) ? [...new Set(found)] : [];
}

export function harmCommand(
  kind: 'damage' | 'healing',
  amount: string,
  rows: readonly RowView[],
): Command {
  return { type: 'harm', kind, amount, targets: rows.map(({ id }) => ({ id, share: 'full' })) };
}

const RECURRING =
  /^(\p{L}[\p{L} ]*?) +((?:\d*d)?\d+(?: ?[+-] ?\d+)?(?: +(?!for\b)\p{L}+)?)( +for +\d.*)?$/iu;
const HEALS = ['fast healing', 'regeneration', 'healing'];
const BLEEDS = ['bleed', 'bleeding'];
const HURTS = [...BLEEDS, 'burning', 'ongoing', 'poison'];

/** "fast healing 5", "bleed 3", "acid 2d4 for 3". After any other name, a plain number is rounds. */
export function readRecurring(
  typed: string,
  damageWords: readonly string[],
  conditions: readonly { id: string }[] = [],
): { values: Values; words: string } | null {
  const [, named = '', amount = '', length = ''] = RECURRING.exec(typed.trim()) ?? [];
  const known =
    named.length < 4
      ? undefined
      : [...HEALS, ...HURTS, ...damageWords].find((name) => name.startsWith(comparable(named)));
  const isTimed = Object.keys(readEffect(`x ${amount}`).timing).length > 1;
  if (!amount || isTimed || !(known || /^\d*d\d/i.test(amount))) return null;
  const heals = HEALS.includes(known ?? '');
  // Either word has to give the game's own condition, which is what the rules and the players see.
  const bleed = BLEEDS.includes(known ?? '')
    ? conditions.find(({ id }) => BLEEDS.includes(id))
    : undefined;
  const name = capitalised(bleed?.id ?? known ?? named);
  return {
    values: {
      name,
      amount,
      amountKind: heals ? 'healing' : 'damage',
      ...readEffect(`x${length}`).timing,
    },
    words: `${name}: ${heals ? 'heals' : 'deals'} ${amount} each turn${length}`,
  };
}
