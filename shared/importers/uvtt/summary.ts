import { counted, listed } from '../../kernel/text';
import type { MapFile } from '.';

/** "18 × 8 squares, with 9 walls and 2 doors". */
export function mapSummary({ width, height, barriers }: MapFile): string {
  const found = ['wall', 'door', 'window'].flatMap((wanted) => {
    const count = barriers.filter(({ kind }) => kind === wanted).length;
    return count > 0 ? counted(count, wanted) : [];
  });
  return `${width} × ${height} squares, with ${listed(found) || 'no walls'}`;
}
