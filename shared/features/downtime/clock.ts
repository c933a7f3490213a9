import { DAY, HOUR, MINUTE } from '../../kernel/text';

export const REST_HOURS = 8;

/** A campaign begins on the morning of day 1. */
const FIRST_MORNING = 8 * HOUR;

export function timeText(clock: number): string {
  const seconds = FIRST_MORNING + clock;
  const two = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  const time = `${two((seconds % DAY) / HOUR)}:${two((seconds % HOUR) / MINUTE)}`;
  return `Day ${Math.floor(seconds / DAY) + 1}, ${time}`;
}

export function secondsToNextDay(clock: number): number {
  return DAY - ((FIRST_MORNING + clock) % DAY);
}
