import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const framed = Buffer.alloc(body.length + 8);
  framed.writeUInt32BE(data.length);
  body.copy(framed, 4);
  framed.writeUInt32BE(crc32(body), body.length + 4);
  return framed;
}

/** `colourAt` gives a pixel's red, green and blue. */
export function png(width, height, colourAt) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const stride = 1 + 3 * width;
  const rows = Buffer.alloc(stride * height);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) rows.set(colourAt(x, y), y * stride + 1 + 3 * x);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** x, y, x, y and so on, as a map file lists them. */
export function points(...numbers) {
  return numbers.flatMap((x, index) => (index % 2 ? [] : { x, y: numbers[index + 1] }));
}

export function portal(x1, y1, x2, y2, closed = true) {
  const position = { x: (x1 + x2) / 2, y: (y1 + y2) / 2 };
  return { position, bounds: points(x1, y1, x2, y2), rotation: 0, closed, freestanding: false };
}

/** The floors of the crypt's rooms, from the left. */
export const FLOORS = [
  [226, 208, 164],
  [120, 160, 200],
  [170, 60, 60],
];

const PIXELS_A_SQUARE = 20;

/**
 * A Universal VTT file of 18 by 8 squares, with three rooms of 6 by 8 in a row. Doors join them at
 * (6, 3.5) and (12, 3.5). The first has a window at (2.5, 0), and the second a slanted corner.
 */
export function cryptFile({ picture, ...changes } = {}) {
  picture ??= png(
    18 * PIXELS_A_SQUARE,
    8 * PIXELS_A_SQUARE,
    (x) => FLOORS[Math.floor(x / PIXELS_A_SQUARE / 6)],
  );
  const file = {
    format: 0.3,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: 18, y: 8 },
      pixels_per_grid: PIXELS_A_SQUARE,
    },
    line_of_sight: [
      points(3, 0, 18, 0, 18, 8, 0, 8, 0, 0, 2, 0),
      points(6, 0, 6, 3),
      points(6, 4, 6, 8),
      points(12, 0, 12, 3),
      points(12, 4, 12, 8),
      points(9, 8, 12, 5),
    ],
    objects_line_of_sight: [],
    portals: [portal(6, 3, 6, 4), portal(12, 3, 12, 4), portal(2, 0, 3, 0, false)],
    lights: [{ position: { x: 3, y: 3 }, range: 4, intensity: 1, color: 'ffffffff' }],
    image: Buffer.from(picture).toString('base64'),
    ...changes,
  };
  return Buffer.from(JSON.stringify(file));
}
