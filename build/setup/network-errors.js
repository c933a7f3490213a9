// Loaded into Electron's installer, which says only "fetch failed" of any fault in the network.
import { subscribe } from 'node:diagnostics_channel';
import { announce } from './shell.js';

/** @typedef {{ request: { origin: string }, error: NodeJS.ErrnoException }} FailedRequest */

subscribe('undici:request:error', (message) => {
  const { request, error } = /** @type {FailedRequest} */ (message);
  // When each of a host's addresses fails, the error has a code and no message.
  announce(`the request to ${request.origin} failed: ${error.message || error.code}`);
});
