import type { LogView } from '../../../shared/contract/views';

/** Newest first puts a turn's heading below its lines. This lifts it, and drops turns with none. */
export function underHeadings(lines: readonly LogView[]): LogView[] {
  const shown: LogView[] = [];
  let turn: LogView[] = [];
  for (const line of lines) {
    if (line.tone === 'turn') shown.push(...(turn.length > 0 ? [line, ...turn] : []));
    else if (line.tone === 'round') shown.push(...turn, line);
    turn = line.tone === 'turn' || line.tone === 'round' ? [] : [...turn, line];
  }
  return [...shown, ...turn];
}
