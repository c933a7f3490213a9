import { spawn, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const isRoot = process.getuid?.() === 0;

/** A failure that the user can act on, printed without a stack trace. */
export class SetupError extends Error {}

/**
 * Progress goes to stderr, so that stdout holds only what the app prints.
 * @param {string} message
 */
export function announce(message) {
  console.error(`spellclock: ${message}`);
}

/** @param {string} text To stand as one word in a POSIX shell. */
export function quoted(text) {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/**
 * Sets commands apart in a message, for the user to copy.
 * @param {string} lead
 * @param {string[]} commands
 */
export function toPaste(lead, commands) {
  return [lead, '', ...commands.map((command) => `  ${command}`), ''].join('\n');
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(command, args, options) {
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) throw new SetupError(`"${[command, ...args].join(' ')}" failed.`);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string | null} What the command printed, or null if it is missing or failed.
 */
export function outputOf(command, args, options) {
  const { status, stdout } = spawnSync(command, args, {
    ...options,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  return status === 0 ? stdout : null;
}

/**
 * Runs a program in the foreground and passes on a request to stop.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} options
 * @returns {Promise<number>} The exit code.
 */
export function handOver(command, args, options) {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  process.on('SIGINT', () => child.kill('SIGINT'));
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`Could not start: ${error.message}`)));
    child.on('exit', (code) => resolve(code ?? 1));
  });
}

/** @param {() => Promise<number> | number} script Returns the exit code. */
export async function main(script) {
  try {
    process.exitCode = await script();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    announce(error.message);
    process.exitCode = 1;
  }
}
