import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root } from './shell.js';

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Does the work only if the inputs differ from the last time it succeeded. Contents are compared,
 * because a checkout changes file times.
 * @param {string} stampFile
 * @param {string[]} inputs Files and folders.
 * @param {() => void} work
 */
export function whenChanged(stampFile, inputs, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesUnder(join(root, input))).sort()) {
    hash.update(relative(root, file)).update(readFileSync(file));
  }
  const digest = hash.digest('hex');
  const stamp = join(root, stampFile);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  work();
  writeFileSync(stamp, digest);
}
