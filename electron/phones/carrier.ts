import type { MessagePort } from 'node:worker_threads';
import type { Address } from '../../shared/app/contract/phones';

// What the server's thread and the core may ask of each other. A connection is known by its number.

/** The server. It carries text, and knows nothing of the campaign. */
export interface Carrier {
  /** Gives the origin that it serves, or the system's code for why it cannot. */
  listen(address: Address): Promise<{ origin: string } | { failure: string }>;
  send(connection: number, json: string): void;
  /** Until this, a connection is closed after a few seconds. */
  admit(connection: number): void;
  close(connection: number): void;
}

/** The core. */
export interface Receiver {
  opened(connection: number, remoteAddress: string): void;
  heard(connection: number, text: string): void;
  closed(connection: number): void;
  /** Nothing, unless the token is a seat's and the players may have that picture. */
  readImage(token: string, id: string): Promise<Uint8Array | undefined>;
}

export interface CarrierStart {
  port: MessagePort;
  /** Where the built pages are. */
  pagesFolder: string;
}

/** These get no reply. */
export const CARRIER_NOTICES = ['send', 'admit', 'close'] as const;
export const RECEIVER_NOTICES = ['opened', 'heard', 'closed'] as const;
