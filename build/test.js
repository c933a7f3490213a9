import { ensureBuild, ensurePackages } from './setup/project.js';
import { ensureRuntime } from './setup/runtime.js';
import { announce, handOver, main, root, SetupError } from './setup/shell.js';
import { browserPath, ensureSystemPackages, hasDisplay } from './setup/system.js';

/**
 * better-sqlite3 crashes Node 20, so vitest runs on Electron's Node, which is also what ships.
 * @param {string} electron
 * @param {string[]} args
 */
function unit(electron, args) {
  announce('running the rule, machine, property and storage tests…');
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'build/vitest.config.js'];
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return handOver(electron, [...vitest, ...args], { cwd: root, env });
}

/**
 * @param {string} electron
 * @param {string[]} args
 * @param {string} folder The one under test/ to run.
 */
function drive(electron, args, folder) {
  ensureBuild();
  announce(`driving the app${hasDisplay ? '' : ' under Xvfb'}…`);
  const cli = 'node_modules/@playwright/test/cli.js';
  const playwright = [cli, 'test', '--config', 'build/playwright.config.js', ...args];
  const env = {
    ...process.env,
    SPELLCLOCK_ELECTRON: electron,
    SPELLCLOCK_BROWSER: browserPath() ?? '',
    SPELLCLOCK_SUITE: folder,
  };
  const options = { cwd: root, env };
  if (hasDisplay) return handOver(process.execPath, playwright, options);
  const xvfb = ['--auto-servernum', '--server-args=-screen 0 1920x1200x24'];
  return handOver('xvfb-run', [...xvfb, process.execPath, ...playwright], options);
}

const SUITES = new Map([
  ['unit', unit],
  ['e2e', drive],
  ['package', drive],
  ['bench', drive],
  ['screenshots', drive],
]);

await main(async () => {
  const [only, ...args] = process.argv.slice(2);
  const suites = [...SUITES].filter(([name]) =>
    only ? name === only : ['unit', 'e2e'].includes(name),
  );
  if (suites.length === 0) {
    throw new SetupError(`There is no suite "${only}". Use ${[...SUITES.keys()].join(', ')}.`);
  }

  ensurePackages();
  const electron = ensureRuntime();
  const browser = suites.some(([name]) => name !== 'unit');
  ensureSystemPackages(electron, { xvfb: !hasDisplay, browser });
  for (const [name, suite] of suites) {
    const exitCode = await suite(electron, args, name);
    if (exitCode !== 0) return exitCode;
  }
  return 0;
});
