import { diceCount, diceText } from './notation';
import type { Modifier, Roll, Rolled } from './roll';

function modifierText({ label, value, ignored }: Modifier): string {
  const term = `${value < 0 ? '−' : '+'} ${Math.abs(value)} ${label}`.trim();
  return ignored ? `(${term}, does not stack)` : term;
}

export function modifiersText(modifiers: readonly Modifier[]): string {
  return modifiers
    .filter(({ value }) => value !== 0)
    .map(modifierText)
    .join(' ');
}

/** "10 base + 4 armor": modifiers that stand alone, with no dice before them. */
export function sumText(modifiers: readonly Modifier[]): string {
  return modifiersText(modifiers).replace(/^\+ /, '');
}

function poolText({ dice, keep, carried, openEnded }: Roll): string {
  if (openEnded) return 'open-ended d100';
  if (carried !== undefined && diceCount(dice) === 0) return `the kept ${carried}`;
  const pool = diceText(dice).replace(/^1d/, 'd');
  const joined = carried === undefined ? pool : `the kept ${carried} and ${pool}`;
  return keep ? `${keep} of ${joined}` : joined;
}

/** "lowest of 2d20 + 8 spell attack". */
export function rollText(roll: Roll): string {
  return `${poolText(roll)} ${modifiersText(roll.modifiers)}`.trim();
}

/** "d20 (13) + 8 concentration = 21 against DC 20". */
export function arithmetic(rolled: Rolled): string {
  const { faces, total, scale, byHand } = rolled;
  if (byHand)
    return scale
      ? ['Decided by hand', scale.target].filter(Boolean).join('; ')
      : `${total}, decided by hand`;
  const pool = faces.length > 0 ? `${poolText(rolled)} (${faces.join(', ')})` : poolText(rolled);
  const sum = [pool, modifiersText(rolled.modifiers), `= ${total}`].filter(Boolean).join(' ');
  if (!scale?.target) return sum;
  return `${sum} ${scale.isTable ? 'on' : 'against'} ${scale.target}`;
}
