import { fromBase64any } from '@exodus/bytes/base64.js';
import { imageDimensionsFromData } from 'image-dimensions';
import { refuse } from '../../kernel/refusal';
import { grouped } from '../../kernel/text';
import { MAX_MEGAPIXELS, MAX_PICTURE_SIDE } from './limits';

export interface Picture {
  bytes: Uint8Array;
  type: 'png' | 'jpeg' | 'webp';
  width: number;
  height: number;
}

export const DAMAGED_PICTURE = 'Its picture is damaged.';

/** The marker that ends a JPEG cannot occur inside a scan. A decoder would fill what is missing with grey. */
function isJpegCutShort(bytes: Uint8Array): boolean {
  const lastMarker = (code: number): number =>
    bytes.findLastIndex((byte, at) => byte === code && bytes[at - 1] === 0xff);
  const [startOfScan, endOfImage] = [lastMarker(0xda), lastMarker(0xd9)];
  return endOfImage < startOfScan;
}

/** Goes by the header, so that a picture of too many pixels is never decoded. */
export function measured(bytes: Uint8Array): Picture {
  const { type, width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
  if (type !== 'png' && type !== 'jpeg' && type !== 'webp')
    refuse('invalid', 'Its picture is not a PNG, JPEG or WebP.');
  if (width * height === 0) refuse('invalid', DAMAGED_PICTURE);
  if (Math.max(width, height) > MAX_PICTURE_SIDE || width * height > MAX_MEGAPIXELS * 1e6) {
    const [across, down, most] = [width, height, MAX_PICTURE_SIDE].map((pixels) => grouped(pixels));
    refuse(
      'invalid',
      `Its picture is ${across} × ${down} pixels. The most is ${most} on a side, and ${MAX_MEGAPIXELS} million in all. Export it with fewer pixels to a square.`,
    );
  }
  return { bytes, type, width, height };
}

function bytesIn(text: string): Uint8Array {
  try {
    return fromBase64any(text.replace(/^data:[^,]{0,80},|\s+/g, ''));
  } catch {
    return refuse('invalid', DAMAGED_PICTURE);
  }
}

export function pictureIn(base64: string): Picture {
  if (base64 === '') refuse('invalid', 'It holds no picture.');
  const picture = measured(bytesIn(base64));
  if (picture.type === 'jpeg' && isJpegCutShort(picture.bytes)) refuse('invalid', DAMAGED_PICTURE);
  return picture;
}
