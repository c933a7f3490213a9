import { counted, DAY, HOUR, MINUTE, spanText } from '../../kernel/text';

/** Two units at most, and only the smaller is rounded up: 170 minutes are not "3 hours". */
export function timeLeftText(seconds: number): string {
  if (seconds < 2 * HOUR) return spanText(seconds);
  const [large, small, noun] = seconds < 2 * DAY ? [HOUR, MINUTE, 'minute'] : [DAY, HOUR, 'hour'];
  const rounded = Math.ceil(seconds / small) * small;
  const rest = rounded % large;
  const whole = spanText(rounded - rest);
  return rest === 0 ? whole : `${whole} ${counted(rest / small, noun)}`;
}
