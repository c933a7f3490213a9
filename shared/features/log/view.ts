import { arithmetic } from '../../kernel/dice/describe';
import type { Line, LogEntry } from '../../kernel/model/log';

export interface LogView extends Pick<Line, 'text' | 'tone'> {
  key: number;
  details: string[];
  byHand: boolean;
  /** Whose phone the step came from. */
  player?: string;
}

export const LOG_PAGE = 60;

export function logView(key: number, entry: LogEntry): LogView {
  const { text, tone, rolls, detail, byHand, player } = entry;
  const isContest = new Set(rolls.map(({ label }) => label)).size > 1;
  const sums = rolls.map((rolled) =>
    [isContest && `${rolled.label}:`, arithmetic(rolled), rolled.note && `(${rolled.note})`]
      .filter(Boolean)
      .join(' '),
  );
  const details = detail ? [...sums, detail] : sums;
  return { key, text, tone, byHand, details, ...(player && { player }) };
}
