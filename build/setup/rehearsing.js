import { downloaded, hasElectronPackage } from './download.js';
import { cached, ensureRuntime } from './runtime.js';
import { handOver } from './shell.js';
import { ensureSystemPackages, lacksLibrary } from './system.js';

/**
 * Electron's own Node, if `spellclock rehearse` is to run on it. A campaign needs it, since
 * better-sqlite3 crashes Node 20. Two files only play faster there, so nothing is fetched for them.
 * @param {string[]} args Those after the command.
 * @returns {string | null}
 */
export function runtimeToRehearse(args) {
  if (args.length === 0 || args.some((arg) => arg === '--help' || arg === '-h')) return null;
  if (args.some((arg) => /^--(?:party|foes)(?:=|$)/.test(arg))) {
    const electron = (hasElectronPackage() && downloaded()) || cached();
    return electron && !lacksLibrary(electron) ? electron : null;
  }
  const electron = ensureRuntime();
  ensureSystemPackages(electron, { xvfb: false });
  return electron;
}

/**
 * It needs no display.
 * @param {string} electron
 * @param {string[]} args The script, and its arguments.
 */
export function rehearseOn(electron, args) {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  return handOver(electron, args, { env });
}
