import { setTimeout } from 'node:timers/promises';

/**
 * Milliseconds from a key going down until the frame that shows its result has been painted. The
 * result is there when all of `selectors` hold other text than before, typed or shown.
 */
export async function keyToFrame(page, key, selectors) {
  // While something moves, even a bare repaint waits for the next frame.
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  });
  // A key lands anywhere within a frame.
  await setTimeout(30 + Math.random() * 17);
  await page.evaluate((selectors) => {
    // Searching a long page again would count as the app's time.
    const elements = [];
    const read = () =>
      selectors.map((selector, index) => {
        const last = elements[index];
        const found =
          last?.isConnected && last.matches(selector) ? last : document.querySelector(selector);
        elements[index] = found;
        return found instanceof HTMLInputElement ? found.value : found?.textContent;
      });
    const before = read();
    window.measured = new Promise((resolve, reject) => {
      window.setTimeout(() => reject(new Error(`Still shown: ${read().join(' | ')}`)), 10_000);
      let start;
      const listening = new AbortController();
      window.addEventListener('keydown', ({ timeStamp }) => (start = timeStamp), {
        capture: true,
        signal: listening.signal,
      });
      const check = () => {
        if (read().some((text, index) => text === before[index])) return;
        observer.disconnect();
        listening.abort();
        // A task that is posted from a frame's callback runs once that frame is painted.
        requestAnimationFrame(() =>
          scheduler.postTask(() => resolve(performance.now() - start), {
            priority: 'user-blocking',
          }),
        );
      };
      window.addEventListener('input', check, { signal: listening.signal });
      const observer = new MutationObserver(check);
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
    });
  }, selectors);
  // A finger stays down for longer than this takes. A key that came up at once would put the task
  // above off until a second frame, as Chromium does after any input.
  const keys = key.split('+');
  for (const each of keys) await page.keyboard.down(each);
  const milliseconds = await page.evaluate(() => window.measured);
  for (const each of keys.toReversed()) await page.keyboard.up(each);
  return milliseconds;
}

/** The baseline: a key that changes one word, and asks nothing of the core. */
export async function bareRepaint(page) {
  await page.evaluate(() => {
    if (document.querySelector('#bare')) return;
    const word = Object.assign(document.createElement('p'), { id: 'bare' });
    Object.assign(word.style, { position: 'fixed', bottom: 0 });
    document.body.append(word);
    window.addEventListener(
      'keydown',
      ({ key, timeStamp }) => key === 'F9' && (word.textContent = timeStamp),
    );
  });
  return keyToFrame(page, 'F9', ['#bare']);
}

const ACTIVE_ROW = '[data-combatant][aria-current]';
const SHEET_NAME = '[aria-label="Sheet"] h2';

export const nextTurn = (page) => keyToFrame(page, 'n', [ACTIVE_ROW, SHEET_NAME]);
export const undoTurn = (page) => keyToFrame(page, 'ControlOrMeta+z', [ACTIVE_ROW, SHEET_NAME]);

export async function damage(page) {
  await page.keyboard.press('d');
  await page.keyboard.press('1');
  return keyToFrame(page, 'Enter', [ACTIVE_ROW, 'dialog']);
}
