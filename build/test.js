import { ensureBuild, ensurePackages } from './setup/project.js';
import { ensureRuntime } from './setup/runtime.js';
import { announce, handOver, main, root, SetupError } from './setup/shell.js';
import { ensureSystemPackages, hasDisplay } from './setup/system.js';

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
 */
function e2e(electron, args) {
  ensureBuild();
  announce(`driving the app${hasDisplay ? '' : ' under Xvfb'}…`);
  const cli = 'node_modules/@playwright/test/cli.js';
  const playwright = [cli, 'test', '--config', 'build/playwright.config.js', ...args];
  const options = { cwd: root, env: { ...process.env, SPELLCLOCK_ELECTRON: electron } };
  if (hasDisplay) return handOver(process.execPath, playwright, options);
  const xvfb = ['--auto-servernum', '--server-args=-screen 0 1920x1200x24'];
  return handOver('xvfb-run', [...xvfb, process.execPath, ...playwright], options);
}

await main(async () => {
  const [only, ...args] = process.argv.slice(2);
  const suites = [unit, e2e].filter((suite) => !only || suite.name === only);
  if (suites.length === 0) throw new SetupError(`There is no suite "${only}". Use unit or e2e.`);

  ensurePackages();
  const electron = ensureRuntime();
  ensureSystemPackages(electron, { xvfb: !hasDisplay });
  for (const suite of suites) {
    const exitCode = await suite(electron, args);
    if (exitCode !== 0) return exitCode;
  }
  return 0;
});
