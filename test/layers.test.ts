import { readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ overrideConfigFile: 'build/eslint.config.js' });

async function rulesBrokenBy(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

const PATHS = 'import-x/no-restricted-paths';

test.each([
  ['shared/planted.ts', "import 'node:fs';", 'no-restricted-imports'],
  ['shared/planted.ts', 'export const title = document.title;', 'no-undef'],
  ['shared/planted.ts', 'export const now = Date.now();', 'no-restricted-globals'],
  ['shared/planted.ts', 'export const luck = Math.random();', 'no-restricted-properties'],
  ['shared/planted.ts', 'export const anything: any = 1;', '@typescript-eslint/no-explicit-any'],
  ['shared/engine/planted.ts', "import '../rulesets/edrilia/sheet';", PATHS],
  ['shared/rulesets/edrilia/planted.ts', "import '../adventures-edge/sheet';", PATHS],
  ['electron/planted.ts', "import '../renderer/ui/picker';", PATHS],
  ['renderer/gm/planted.ts', "import '../../electron/storage/format';", PATHS],
  ['renderer/player/planted.ts', "import '../gm/state/dialog';", PATHS],
  ['electron/campaign/planted.ts', "import 'better-sqlite3';", 'no-restricted-imports'],
  ['electron/requests/planted.ts', "import 'electron';", 'no-restricted-imports'],
  ['electron/core/planted.ts', "import '../shell/menu';", PATHS],
])('the linter stops %s from holding %s', async (filePath, code, rule) => {
  expect(await rulesBrokenBy(filePath, code)).toContain(rule);
});

test('the linter stops a cycle', async () => {
  const code = `export { d } from './dice/notation';\n${readFileSync('shared/text.ts', 'utf8')}`;
  expect(await rulesBrokenBy('shared/text.ts', code)).toContain('import-x/no-cycle');
});
