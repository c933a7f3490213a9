import { z } from 'zod';
import { sumOf } from '../../kernel/dice/roll';
import { labelled } from '../../kernel/forms/form';
import type { Duration } from '../../kernel/model/effect';
import { counted, DAY, HOUR, MINUTE } from '../../kernel/text';
import {
  atLevel,
  grows,
  isCapped,
  perLevels,
  quantitySchema,
  quantityWords,
  textAt,
  valueAt,
} from './quantity';

export const SECONDS = { minutes: MINUTE, hours: HOUR, days: DAY };

/** How long an effect lasts, as its action says it. */
export const spanSchema = z.strictObject({
  length: quantitySchema.refine(
    (terms) => terms.every(({ dice, points }) => dice.length > 0 || points > 0),
    'A duration is dice, or a number above 0',
  ),
  unit: z.enum(['rounds', 'minutes', 'hours', 'days']),
});
export type Span = z.infer<typeof spanSchema>;
export type TimeUnit = Span['unit'];

export const TIME_UNITS = labelled<TimeUnit>({
  rounds: 'Rounds',
  minutes: 'Minutes',
  hours: 'Hours',
  days: 'Days',
});

/** Rounds are tied to the turn under way, and end just before it comes again. */
export function lasting(length: number, unit: TimeUnit): Duration {
  if (unit === 'rounds') return { kind: 'rounds', rounds: length, edge: 'start', anchorId: null };
  return { kind: 'seconds', seconds: length * SECONDS[unit] };
}

const ROUNDS_A_MINUTE = 10;

/** A casting time, in the largest unit that measures it exactly. */
export function roundsWords(rounds: number): string {
  const minutes = rounds / ROUNDS_A_MINUTE;
  if (minutes < 1 || !Number.isInteger(minutes)) return counted(rounds, 'round');
  return minutes % 60 === 0 ? counted(minutes / 60, 'hour') : counted(minutes, 'minute');
}

/** "3 rounds" at a caster level, and otherwise "1 round per level". */
export function spanWords(span: Span, casterLevel: number | null): string {
  const noun = span.unit.slice(0, -1);
  const { dice, modifiers } = atLevel(span.length, casterLevel ?? 1);
  if (dice.length > 0)
    return `${casterLevel === null ? quantityWords(span.length) : textAt(span.length, casterLevel)} ${span.unit}`;
  if (casterLevel !== null || !grows(span.length)) return counted(sumOf(modifiers), noun);
  const words = span.length
    .map(({ points, per }) => counted(points, noun) + (per ? ` ${perLevels(per.levels)}` : ''))
    .join(' plus ');
  return isCapped(span.length) ? `${words} (at most ${valueAt(span.length, Infinity)})` : words;
}
