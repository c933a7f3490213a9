import type { LogView } from '../../../shared/features/log/view';

/** Newest first puts a heading below its lines. This lifts it, and drops turns that have none. */
export function underHeadings(lines: readonly LogView[]): LogView[] {
  const shown: LogView[] = [];
  let round: LogView[] = [];
  let turn: LogView[] = [];
  for (const line of lines) {
    if (line.tone === 'round') {
      shown.push(line, ...round, ...turn);
      [round, turn] = [[], []];
    } else if (line.tone === 'turn') {
      if (turn.length > 0) round.push(line, ...turn);
      turn = [];
    } else {
      turn.push(line);
    }
  }
  return [...shown, ...round, ...turn];
}
