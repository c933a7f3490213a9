import decodeJpeg, { init as startJpeg } from '@jsquash/jpeg/decode.js';
import jpegDecoder from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?url&inline';
import decodePng, { init as startPng } from '@jsquash/png/decode.js';
import pngDecoder from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url&inline';
import decodeWebp, { init as startWebp } from '@jsquash/webp/decode.js';
import webpDecoder from '@jsquash/webp/codec/dec/webp_dec.wasm?url&inline';
import encodeWebp, { init as startEncoder } from '@jsquash/webp/encode.js';
import webpEncoder from '@jsquash/webp/codec/enc/webp_enc_simd.wasm?url&inline';
import { DAMAGED_PICTURE, type Picture } from '../../shared/importers/uvtt/picture';
import { once } from '../../shared/kernel/once';
import { refuse } from '../../shared/kernel/refusal';

// The codecs are WebAssembly, so a stranger's picture meets no native decoder outside a sandbox.

/** Red, green, blue and alpha, by rows. */
export type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

function binaryOf(dataUrl: string): ArrayBuffer {
  return new Uint8Array(Buffer.from(dataUrl.slice(dataUrl.indexOf(',')), 'base64')).buffer;
}

/** Left alone, a codec would fetch its binary, and print what it finds wrong. */
function optionsFor(dataUrl: string): { wasmBinary: ArrayBuffer; printErr: () => void } {
  return { wasmBinary: binaryOf(dataUrl), printErr: () => undefined };
}

const DECODERS: Record<Picture['type'], (bytes: ArrayBuffer) => Promise<Pixels>> = {
  png: (bytes) => startPng(binaryOf(pngDecoder)).then(() => decodePng(bytes)),
  webp: (bytes) => startWebp(optionsFor(webpDecoder)).then(() => decodeWebp(bytes)),
  // The GM's window turns a photograph as its EXIF says.
  jpeg: (bytes) =>
    startJpeg(optionsFor(jpegDecoder)).then(() => decodeJpeg(bytes, { preserveOrientation: true })),
};

export function decode({ type, bytes }: Picture): Promise<Pixels> {
  return DECODERS[type](new Uint8Array(bytes).buffer).catch(() =>
    refuse('invalid', DAMAGED_PICTURE),
  );
}

const encoderStarted = once(() => startEncoder(optionsFor(webpEncoder)));

/** The quickest method, since a move waits for it. Alpha is kept exactly. */
export async function encode(pixels: Pixels): Promise<Uint8Array> {
  await encoderStarted();
  return new Uint8Array(await encodeWebp(pixels as ImageData, { quality: 88, method: 0 }));
}
