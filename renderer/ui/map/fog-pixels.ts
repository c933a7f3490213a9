import type { Runs } from '../../../shared/kernel/model/map';

/** How dark each kind of cell is, from 0 to 255. */
interface Shades {
  unseen: number;
  remembered: number;
  /** What is left of the light in a seen cell beside an unseen one. */
  rim: number;
}

export const SHEER: Shades = { unseen: 108, remembered: 51, rim: 1 };
/** The picture ends in steps at the last cell seen, so the dark reaches a little over them. */
export const OPAQUE: Shades = { unseen: 255, remembered: 140, rim: 0.5 };

/** The ink's red, green and blue, as a little-endian pixel holds them. */
const INK = 0x120c0b;

function pixelOf(shade: number): number {
  return (shade << 24) | INK;
}

/** What was seen can reach past a grid that has since been made narrower. */
function eachRun(
  cells: Runs,
  across: number,
  visit: (start: number, end: number, rowStart: number) => void,
): void {
  cells.forEach((row, y) => {
    const rowStart = y * across;
    for (let at = 0; at < row.length; at += 2)
      visit(rowStart + (row[at] ?? 0), rowStart + Math.min(across, row[at + 1] ?? 0), rowStart);
  });
}

function fillRuns(pixels: Uint32Array, across: number, cells: Runs, shade: number): void {
  eachRun(cells, across, (start, end) => pixels.fill(pixelOf(shade), start, end));
}

function darkenRim(pixels: Uint32Array, across: number, seen: Runs, { unseen, rim }: Shades): void {
  const dark = pixelOf(unseen) >>> 0;
  eachRun(seen, across, (start, end, rowStart) => {
    for (let cell = start; cell < end; cell += 1) {
      const isAtRim =
        (cell === start && start > rowStart) ||
        (cell === end - 1 && end < rowStart + across) ||
        pixels[cell - across] === dark ||
        pixels[cell + across] === dark;
      if (isAtRim)
        pixels[cell] = pixelOf(Math.floor(255 - rim * (255 - ((pixels[cell] ?? 0) >>> 24))));
    }
  });
}

/** One pixel for each cell. */
export function paintFog(image: ImageData, seen: Runs, lit: Runs, shades: Shades): void {
  const pixels = new Uint32Array(image.data.buffer).fill(pixelOf(shades.unseen));
  fillRuns(pixels, image.width, seen, shades.remembered);
  fillRuns(pixels, image.width, lit, 0);
  if (shades.rim < 1) darkenRim(pixels, image.width, seen, shades);
}
