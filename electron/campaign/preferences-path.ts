import { join } from 'node:path';

export function preferencesPath(dataDir: string): string {
  return join(dataDir, 'preferences.json');
}
