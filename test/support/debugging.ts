import { createInterface } from 'node:readline';

/** Where an Electron that was started with --remote-debugging-port=0 listens. */
export function debuggingAddress(child) {
  return new Promise((resolve, reject) => {
    const printed = [];
    createInterface(child.stderr).on('line', (line) => {
      printed.push(line);
      const address = /^DevTools listening on (\S+)/.exec(line)?.[1];
      if (address) resolve(address);
    });
    child.on('error', reject);
    child.on('close', () => reject(new Error(`The app ended early:\n${printed.join('\n')}`)));
  });
}
