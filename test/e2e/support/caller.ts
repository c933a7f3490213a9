import { once } from 'node:events';
import { request } from 'node:http';
import { WebSocket } from 'ws';
import { withDelta } from '../../../shared/app/contract/delta';
import { expect } from './app';

/** Speaks to the app's own server on loopback as a phone's page would, or as a faulty one might. */
export class Caller {
  messages = [];
  bytes = 0;

  /** Rejects with the status if the socket is refused. */
  static async open(link, headers = {}) {
    const { host, origin, hash } = new URL(link);
    const caller = new Caller();
    caller.link = hash.slice(1);
    caller.socket = new WebSocket(`ws://${host}/socket`, {
      headers: { Origin: origin, ...headers },
    });
    caller.socket.on('message', (data) => caller.hear(data));
    caller.closed = new Promise((resolve) => caller.socket.on('close', resolve));
    await once(caller.socket, 'open');
    return caller;
  }

  static async seated(gmPage, link, name) {
    const caller = await Caller.open(link);
    await caller.hello();
    const { id } = caller.stage.party.find((member) => member.name === name);
    caller.send({ type: 'ask', characterId: id, playerName: '' });
    await gmPage.getByRole('button', { name: 'Let in' }).click();
    await expect.poll(() => caller.view).toBeDefined();
    return caller;
  }

  hear(data) {
    const message = JSON.parse(data);
    if (message.type === 'pulse') return;
    this.messages.push(message);
    this.bytes += data.length;
    if (message.type === 'stage') this.stage = message.stage;
    if (message.type === 'view')
      [this.view, this.revision] = [withDelta(this.view, message.delta), message.revision];
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  async hello(more = {}) {
    this.send({ type: 'hello', link: this.link, token: null, ...more });
    await expect.poll(() => this.stage).toBeDefined();
  }

  async command(command, revision = this.revision ?? '') {
    const call = this.messages.length;
    this.send({ type: 'command', call, revision, command });
    const reply = () => this.messages.find((message) => message.call === call);
    await expect.poll(reply).toBeDefined();
    return reply().result;
  }
}

/** The path is sent as it is written. */
export async function fetchFrom(link, path, { headers = {}, method = 'GET' } = {}) {
  const { hostname, port } = new URL(link);
  const [response] = await once(
    request({ hostname, port, path, headers, method }).end(),
    'response',
  );
  const body = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, body };
}
