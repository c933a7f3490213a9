import { workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { type CarrierStart, type Receiver, RECEIVER_NOTICES } from '../carrier';
import { pageFiles } from './page-files';
import { carrier } from './server';

// The entry of the server's thread. Whatever comes over the network keeps only this one busy.

const { port, pagesFolder } = workerData as CarrierStart;
const own = {};
const core = createBirpc<Receiver>(own, {
  eventNames: [...RECEIVER_NOTICES],
  post: (message) => port.postMessage(message),
  on: (receive) => port.on('message', receive),
});
Object.assign(own, carrier(core, pageFiles(pagesFolder)));
