import { readdirSync, readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { STACKS } from '../../build/layers.js';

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
  ['shared/kernel/rules/planted.ts', "import '../../features/map/grid';", PATHS],
  ['shared/kernel/dice/planted.ts', "import type { World } from '../rules/world';", PATHS],
  ['shared/actions/nodes/planted.ts', "import '../running/interpreter';", PATHS],
  ['shared/features/map/planted.ts', "import '../duel/line';", PATHS],
  ['shared/features/duel/planted.ts', "import '../../games/edrilia/sheet/sheet';", PATHS],
  ['shared/games/edrilia/planted.ts', "import '../adventum/sheet/sheet';", PATHS],
  ['shared/games/edrilia/sheet/planted.ts', "import '../casting/machine';", PATHS],
  ['shared/games/edrilia/casting/planted.ts', "import '../offers';", PATHS],
  ['shared/importers/table/planted.ts', "import '../../games/edrilia';", PATHS],
  ['shared/importers/table/planted.ts', "import '../../app/decide';", PATHS],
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
  const code = `export { sumOf } from './roll';\n${readFileSync('shared/kernel/dice/notation.ts', 'utf8')}`;
  expect(await rulesBrokenBy('shared/kernel/dice/notation.ts', code)).toContain(
    'import-x/no-cycle',
  );
});

test.each(Object.entries(STACKS))(
  'every folder of %s has a place in its stack',
  (folder, parts) => {
    const found = readdirSync(folder, { withFileTypes: true }).filter((entry) =>
      entry.isDirectory(),
    );
    expect(parts).toEqual(expect.arrayContaining(found.map(({ name }) => name)));
  },
);
