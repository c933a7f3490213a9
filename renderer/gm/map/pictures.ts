import { MAX_IMAGE_BYTES, MAX_IMAGE_MB, MAX_IMAGE_SIDE } from '../../../shared/features/map/layout';
import { grouped } from '../../../shared/kernel/text';
import { request } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';

export interface Picture {
  imageId: string;
  aspect: number;
}

/** Null if it is no image. Only the header is read, so a huge one costs nothing. */
async function measure(file: File): Promise<{ width: number; height: number } | null> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file]));
  const hasLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  URL.revokeObjectURL(image.src);
  return hasLoaded ? { width: image.naturalWidth, height: image.naturalHeight } : null;
}

/** Puts a picture in the campaign file, or says why not. It is decoded only here, in the sandbox. */
export async function storePicture(file: File): Promise<Picture | null> {
  const reject = (why: string): null => {
    ui.notify(`${file.name} ${why}`);
    return null;
  };
  if (file.size > MAX_IMAGE_BYTES)
    return reject(`is over ${MAX_IMAGE_MB} MB. Save a smaller copy.`);
  const size = await measure(file);
  if (!size) return reject('is not a picture. Use PNG, JPEG, WebP or GIF.');
  if (Math.max(size.width, size.height) > MAX_IMAGE_SIDE) {
    return reject(`is over ${grouped(MAX_IMAGE_SIDE)} pixels on a side. Save a smaller copy.`);
  }
  const result = await request('addImage', { bytes: new Uint8Array(await file.arrayBuffer()) });
  if (!result.ok) return reject(`was not stored. ${result.refusal.message}`);
  return { imageId: result.value, aspect: size.height / size.width };
}
