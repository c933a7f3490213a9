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

function fillRuns(pixels: Uint32Array, across: number, cells: Runs, shade: number): void {
  cells.forEach((row, y) => {
    for (let at = 0; at < row.length; at += 2)
      pixels.fill(pixelOf(shade), y * across + (row[at] ?? 0), y * across + (row[at + 1] ?? 0));
  });
}

function darkenRim(pixels: Uint32Array, across: number, seen: Runs, { unseen, rim }: Shades): void {
  const dark = pixelOf(unseen) >>> 0;
  seen.forEach((row, y) => {
    for (let at = 0; at < row.length; at += 2) {
      for (
        let cell = y * across + (row[at] ?? 0);
        cell < y * across + (row[at + 1] ?? 0);
        cell += 1
      ) {
        const isAtRim =
          pixels[cell - 1] === dark ||
          pixels[cell + 1] === dark ||
          pixels[cell - across] === dark ||
          pixels[cell + across] === dark;
        if (isAtRim)
          pixels[cell] = pixelOf(Math.floor(255 - rim * (255 - ((pixels[cell] ?? 0) >>> 24))));
      }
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
