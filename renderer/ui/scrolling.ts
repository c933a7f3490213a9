import type { Attachment } from 'svelte/attachments';

/** Waits for the frame. At once, it would lay the page out twice, and at launch before the page has a size. */
export function scrolledIntoView(block: ScrollLogicalPosition): Attachment {
  return (element) => {
    const frame = requestAnimationFrame(() => element.scrollIntoView({ block }));
    return () => cancelAnimationFrame(frame);
  };
}
