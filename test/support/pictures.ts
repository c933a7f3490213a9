import { readFileSync } from 'node:fs';
import encodeJpeg, { init } from '@jsquash/jpeg/encode.js';
import { encode } from '../../electron/pictures/codecs';
import { png } from './map-files';

/** `colourAt` gives a pixel's red, green and blue. */
export async function encoded(type, width, height, colourAt) {
  if (type === 'png') return png(width, height, colourAt);
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++)
    data.set(colourAt(at % width, Math.floor(at / width)), 4 * at);
  if (type === 'webp') return encode({ data, width, height });
  await init({ wasmBinary: readFileSync('node_modules/@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm') });
  return new Uint8Array(await encodeJpeg({ data, width, height }));
}
