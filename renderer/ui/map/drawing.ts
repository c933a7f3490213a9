import { IMAGE_PATH } from '../../../shared/app/contract/channels';
import type { BoardView } from '../../../shared/features/board/view';
import type { Square } from '../../../shared/kernel/model/map';

// The board's unit is one square.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const MARGIN = 0.3;

/** The grid, and anyone who has been thrown off it. */
export function boundsOf({ width, height, tokens }: BoardView): Box {
  const x = Math.min(0, ...tokens.map((token) => token.x)) - MARGIN;
  const y = Math.min(0, ...tokens.map((token) => token.y)) - MARGIN;
  return {
    ...{ x, y },
    width: Math.max(width, ...tokens.map((token) => token.x + token.size)) + MARGIN - x,
    height: Math.max(height, ...tokens.map((token) => token.y + token.size)) + MARGIN - y,
  };
}

/** One path for any number of squares, which draws far faster than a rectangle for each. */
export function squaresPath(squares: readonly Square[]): string {
  return squares.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');
}

export function gridPath(width: number, height: number): string {
  const columns = Array.from({ length: width + 1 }, (_, x) => `M${x} 0V${height}`);
  const rows = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}H${width}`);
  return [...columns, ...rows].join('');
}

export function imageUrl(id: string): string {
  return IMAGE_PATH + id;
}

/** "Goblin 12" is G12, and "The Ash Abbot" is AA. */
export function initialsOf(name: string): string {
  const [first = '', ...rest] = name.split(/\s+/);
  const last = rest.at(-1);
  if (last === undefined) return [...first].slice(0, 2).join('');
  return `${[...first][0]}${/^\d+$/.test(last) ? last : [...last][0]}`.toUpperCase();
}
