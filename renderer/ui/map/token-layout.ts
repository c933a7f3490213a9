import type { TokenView } from '../../../shared/features/board/view';
import { centreOf, type Point } from '../../../shared/features/map/grid';
import type { Barrier } from '../../../shared/kernel/model/map';
import type { Box } from './drawing';

// Where tokens and their names are drawn, so that none hides another.

/** A token's centre, and how far it is across. */
export interface Spot extends Point {
  size: number;
}

export interface Placed {
  token: TokenView;
  spot: Spot;
}

export function spotOf(token: TokenView): Spot {
  return { ...centreOf(token), size: token.size };
}

/** From the bottom up: the large lie under the small, and those on the same squares share them in a ring. */
export function layOut(tokens: readonly TokenView[]): Placed[] {
  const placeOf = ({ x, y, size }: TokenView): string => `${x} ${y} ${size}`;
  const sharing = new Map<string, TokenView[]>();
  for (const token of tokens)
    sharing.set(placeOf(token), [...(sharing.get(placeOf(token)) ?? []), token]);
  return tokens
    .toSorted((first, second) => second.size - first.size)
    .map((token) => {
      const [spot, stack = []] = [spotOf(token), sharing.get(placeOf(token))];
      if (stack.length < 2) return { token, spot };
      const size = token.size * Math.max(0.35, 0.9 / Math.sqrt(stack.length));
      const angle = 2 * Math.PI * (stack.indexOf(token) / stack.length - 3 / 8);
      const out = 0.75 * (token.size - size);
      return {
        token,
        spot: { x: spot.x + out * Math.cos(angle), y: spot.y + out * Math.sin(angle), size },
      };
    });
}

export interface Label extends Box {
  id: string;
  lines: string[];
}

const LONGEST_LINE = 20;
/** Of the type's size. */
const LETTER_WIDTH = 0.56;
export const LINE_HEIGHT = 1.2;

function cut(text: string): string {
  const letters = [...text];
  return letters.length > LONGEST_LINE ? `${letters.slice(0, LONGEST_LINE - 1).join('')}…` : text;
}

function overlap(first: Box, second: Box): boolean {
  return (
    first.x < second.x + second.width &&
    second.x < first.x + first.width &&
    first.y < second.y + second.height &&
    second.y < first.y + first.height
  );
}

/** Each name goes on the first side of its token where it hides no token, door or name. With no such side, the initials have to do. */
export function labelsOf(
  all: readonly Placed[],
  named: readonly Placed[],
  doors: readonly Barrier[],
  typeSize: number,
): Label[] {
  const taken = all.map(({ spot: { x, y, size } }): Box => ({
    x: x - 0.45 * size,
    y: y - 0.45 * size,
    width: 0.9 * size,
    height: 0.9 * size,
  }));
  for (const {
    line: [x1, y1, x2, y2],
  } of doors)
    taken.push({
      x: Math.min(x1, x2),
      y: Math.min(y1, y2),
      width: Math.abs(x2 - x1),
      height: Math.abs(y2 - y1),
    });
  return named.flatMap(({ token: { id, name, conditions }, spot }) => {
    const lines = [name, conditions.map((condition) => condition.name).join(', ')]
      .filter(Boolean)
      .map(cut);
    const width = typeSize * (LETTER_WIDTH * Math.max(...lines.map(({ length }) => length)) + 0.7);
    const height = typeSize * (LINE_HEIGHT * lines.length + 0.1);
    const clear = 0.6 * spot.size;
    const box = [
      { x: spot.x - width / 2, y: spot.y + clear },
      { x: spot.x - width / 2, y: spot.y - clear - height },
      { x: spot.x + clear, y: spot.y - height / 2 },
      { x: spot.x - clear - width, y: spot.y - height / 2 },
    ]
      .map((corner) => ({ ...corner, width, height }))
      .find((place) => !taken.some((other) => overlap(place, other)));
    if (!box) return [];
    taken.push(box);
    return { ...box, id, lines };
  });
}
