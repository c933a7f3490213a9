import { createHash } from 'node:crypto';
import { dirname, join } from 'node:path';
import { quoted, toPaste } from './shell.js';

/**
 * AppArmor reads a path as a pattern.
 * @param {string} path
 */
function literalPattern(path) {
  return `"${path.replace(/[\\"*?[\]{}^]/g, '\\$&')}"`;
}

/** @param {string} electron The real path of the executable, as AppArmor follows links. */
export function appArmorRemedy(electron) {
  // Each copy of Electron gets a profile of its own, so that allowing one keeps the others.
  const name = `spellclock-${createHash('sha256').update(electron).digest('hex').slice(0, 8)}`;
  const file = `/etc/apparmor.d/${name}`;
  const profile = `profile ${name} ${literalPattern(electron)} flags=(unconfined) { userns, }`;
  return toPaste('To allow them for this copy of Electron alone, run:', [
    `printf '%s\\n' 'abi <abi/4.0>,' ${quoted(profile)} | sudo tee ${file}`,
    `sudo apparmor_parser --replace ${file}`,
  ]);
}

/** @param {string} electron The path of the executable. */
export function helperRemedy(electron) {
  const folder = dirname(electron);
  // Chromium splits the helper's path into words.
  if (folder.includes(' ')) {
    return (
      'Its setuid helper can stand in for them, but not from a path with a space in it. ' +
      `Move ${folder} to a path with none, and point ELECTRON_OVERRIDE_DIST_PATH at it.`
    );
  }
  const helper = quoted(join(folder, 'chrome-sandbox'));
  return toPaste('To let it use its setuid helper instead, run:', [
    `sudo chown root:root ${helper}`,
    `sudo chmod 4755 ${helper}`,
  ]);
}
