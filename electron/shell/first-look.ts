import { readFileSync } from 'node:fs';
import type { PreferenceValues } from '../campaign/preferences';
import { preferencesPath } from '../campaign/preferences-path';

export type FirstLook = Pick<PreferenceValues, 'theme' | 'window'>;

/** The two preferences that the window needs before the core is up. Their schema's library is slow to load. */
export function readFirstLook(dataDir: string): FirstLook {
  try {
    const { theme, window } = JSON.parse(
      readFileSync(preferencesPath(dataDir), 'utf8'),
    ) as FirstLook;
    const isPlaced = [window?.x, window?.y, window?.width, window?.height].every(Number.isInteger);
    return { theme: theme === 'light' ? theme : 'dark', window: isPlaced ? window : null };
  } catch {
    return { theme: 'dark', window: null };
  }
}
