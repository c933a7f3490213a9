import type { Values } from '../../../forms/field';
import { clipped, readDamage } from '../../../importers/prose';
import { usualLevel, type SpellRecord } from '../../../importers/records';
import { CLASSES } from '../classes';
import { SAVES, SCHOOLS } from '../sheet';

const ROUNDS_IN = new Map([
  ['round', 1],
  ['min', 10],
  ['hour', 600],
]);
const LONGEST_CASTING = 600;

export function readSchool(text: string): Values | null {
  const school = SCHOOLS.find((name) => text.length >= 3 && name.startsWith(text.slice(0, 4)));
  return school ? { school } : null;
}

export function readCastingTime(text: string): Values | null {
  if (/^(1 )?(swift|immediate|free)/.test(text)) return { time: 'swift' };
  if (/^(1 )?(standard|action|full[- ]round action)/.test(text)) return { time: 'standard' };
  const [, count, unit = ''] = /(\d{1,4}) ?(?:full )?(round|min|hour)/.exec(text) ?? [];
  const rounds = Number(count) * (ROUNDS_IN.get(unit) ?? NaN);
  return rounds <= LONGEST_CASTING ? { time: 'rounds', rounds } : null;
}

function readRange(text: string): Values | null {
  const [range] =
    /^(close|medium|long|touch|personal)/.exec(text.replace(/^personal (or|and) /, '')) ?? [];
  const [, feet] = /^(?:up to )?(\d{1,4}) ?(?:ft|feet|'|$)/.exec(text) ?? [];
  if (range) return { range };
  return feet ? { range: 'fixed', feet: Number(feet) } : null;
}

/** Nobody rolls against a harmless spell, and an illusion is only tested by those who touch it. */
function readSave(text: string): Values | null {
  const [first = ''] = text.split(/[;,]| or /);
  const save = Object.keys(SAVES).find((name) => first.startsWith(name.slice(0, 3)));
  if (/^no|harmless|disbelief/.test(first)) return { save: 'none' };
  if (!save) return null;
  return {
    save,
    onSave: first.includes('half') ? 'half' : first.includes('partial') ? 'full' : 'none',
  };
}

function readGrowth(text: string): Values {
  const { growth = null, cap = null } = readDamage(text) ?? {};
  if (!growth) return {};
  return { scaling: growth.of === 'bonus' ? 'plus' : growth.every === 2 ? 'half' : 'each', cap };
}

export function spellFromRecord(
  record: SpellRecord,
  known: Values,
  warn: (problem: string) => void,
): Values {
  const part = (
    label: string,
    text: string | null,
    read: (text: string) => Values | null,
  ): Values => {
    const values = text ? read(text.toLowerCase()) : {};
    if (text && !values && !/^see /i.test(text))
      warn(`the ${label} “${clipped(text, 60)}” is left to you.`);
    return values ?? {};
  };
  // "Fortitude partial" does not say which part, and the library's own entry does.
  const keepsSave = 'save' in known && /partial|see text/i.test(record.savingThrow ?? '');
  const lists = Object.entries(record.levels).filter(([id]) => Object.hasOwn(CLASSES, id));
  const [descriptor] = /\b(light|darkness)\b/.exec(record.descriptors?.toLowerCase() ?? '') ?? [];
  return {
    ...part('school', record.school, readSchool),
    ...part('casting time', record.castingTime, readCastingTime),
    ...part('range', record.range, readRange),
    ...part('saving throw', keepsSave ? null : record.savingThrow, readSave),
    ...part('damage', record.damage, readGrowth),
    ...(record.area && { area: !/^(no|false|0)$/i.test(record.area) }),
    ...(record.components && { verbal: /\bv(erbal)?\b/i.test(record.components) }),
    ...(descriptor && { descriptor }),
    // Its level for a class that the game lacks, such as the adept, would be nobody's here.
    ...(lists.length > 0 && {
      lists: lists.map((pair) => pair.join(' ')).join(', '),
      level: usualLevel(Object.fromEntries(lists)),
    }),
  };
}
