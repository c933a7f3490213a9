import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { PULSE_MILLISECONDS, type ToPhone } from '../../../shared/app/contract/phones';
import type { Receiver } from '../carrier';
import {
  messageLimiter,
  MOST_MESSAGE_BYTES,
  MOST_SOCKETS,
  MOST_SOCKETS_OF_ONE,
  MOST_UNSENT_BYTES,
  PATIENCE_MILLISECONDS,
  Tally,
} from './limits';

const PULSE = JSON.stringify({ type: 'pulse' } satisfies ToPhone);
/** A phone that has gone to sleep leaves without a word. */
const MOST_MISSED_PULSES = 3;
const POLICY_VIOLATION = 1008;

interface Line {
  socket: WebSocket;
  /** Runs until the core admits it. */
  deadline: NodeJS.Timeout;
  missedPulses: number;
}

/** The open WebSockets. Nothing here ever waits for a phone. */
export class Sockets {
  readonly tally = new Tally(MOST_SOCKETS, MOST_SOCKETS_OF_ONE);
  private readonly lines = new Map<number, Line>();
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: MOST_MESSAGE_BYTES });
  private lastNumber = 0;

  constructor(private readonly core: Pick<Receiver, 'opened' | 'heard' | 'closed'>) {
    setInterval(() => this.pulse(), PULSE_MILLISECONDS).unref();
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    const address = request.socket.remoteAddress ?? '';
    this.server.handleUpgrade(request, stream, head, (socket) => this.open(socket, address));
  }

  send(connection: number, json: string): void {
    const { socket } = this.lines.get(connection) ?? {};
    if (socket && socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
    else socket?.send(json);
  }

  admit(connection: number): void {
    clearTimeout(this.lines.get(connection)?.deadline);
  }

  close(connection: number): void {
    this.lines.get(connection)?.socket.close(POLICY_VIOLATION);
  }

  private open(socket: WebSocket, address: string): void {
    const connection = (this.lastNumber += 1);
    const deadline = setTimeout(() => socket.terminate(), PATIENCE_MILLISECONDS);
    const line = { socket, deadline, missedPulses: 0 };
    const [leave, limiter] = [this.tally.add(address), messageLimiter()];
    this.lines.set(connection, line);
    this.core.opened(connection, address);

    socket.on('message', (data, isBinary) => {
      if (isBinary || !limiter.tryRemoveTokens(1)) socket.terminate();
      else if (socket.readyState === socket.OPEN) this.core.heard(connection, data.toString());
    });
    socket.on('ping', () => limiter.tryRemoveTokens(1) || socket.terminate());
    socket.on('pong', () => (line.missedPulses = 0));
    // The library has closed it by then, with the code for what was wrong.
    socket.on('error', () => undefined);
    socket.on('close', () => {
      clearTimeout(deadline);
      leave();
      this.lines.delete(connection);
      this.core.closed(connection);
    });
  }

  private pulse(): void {
    for (const [connection, line] of this.lines) {
      line.missedPulses += 1;
      if (line.missedPulses > MOST_MISSED_PULSES) line.socket.terminate();
      else line.socket.ping();
      this.send(connection, PULSE);
    }
  }
}
