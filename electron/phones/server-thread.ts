import { join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import { type BirpcReturn, createBirpc } from 'birpc';
import type { Address } from '../../shared/app/contract/phones';
import { refuse } from '../../shared/kernel/refusal';
import { type Carrier, CARRIER_NOTICES, type CarrierStart, type Receiver } from './carrier';

export interface RunningServer {
  origin: string;
  carrier: BirpcReturn<Carrier, Receiver>;
  stop(): Promise<unknown>;
}

function failureText(code: string, { host, port }: Address): string {
  if (code === 'EADDRINUSE')
    return `Another program is using port ${port}. Choose another port, or close that program.`;
  if (code === 'EACCES') return `This computer does not allow port ${port}. Choose one above 1023.`;
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(code))
    return `This computer is not on a network as ${host}. Join the table’s Wi-Fi, and choose its address.`;
  return `The phones could not start on ${host} (${code}). Try another address or port.`;
}

/** Resolves once it listens. Ending the thread closes every socket that it had. */
export async function startServer(
  buildFolder: string,
  address: Address,
  receiver: Receiver,
  onFailure: (error: Error) => void,
): Promise<RunningServer> {
  const { port1, port2: port } = new MessageChannel();
  const workerData: CarrierStart = { port, pagesFolder: join(buildFolder, 'renderer') };
  const worker = new Worker(join(buildFolder, 'main', 'phones.js'), {
    workerData,
    transferList: [port],
  });
  const carrier = createBirpc<Carrier, Receiver>(receiver, {
    bind: 'functions',
    eventNames: [...CARRIER_NOTICES],
    post: (message) => port1.postMessage(message),
    on: (receive) => port1.on('message', receive),
  });
  const stop = (): Promise<unknown> => {
    port1.close();
    return worker.terminate();
  };
  const crashed = new Promise<never>((_, reject) => worker.once('error', reject));
  const result = await Promise.race([carrier.listen(address), crashed]);
  if ('failure' in result) {
    await stop();
    refuse('unavailable', failureText(result.failure, address));
  }
  crashed.catch(onFailure);
  return { origin: result.origin, carrier, stop };
}
