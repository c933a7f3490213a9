import ReconnectingSocket from 'partysocket/ws';
import { IMAGE_PATH } from '../../shared/app/contract/channels';
import type { Command } from '../../shared/app/contract/commands';
import { withDelta } from '../../shared/app/contract/delta';
import {
  type FromPhone,
  PULSE_MILLISECONDS,
  type Replies,
  SEAT_COOKIE,
  SOCKET_PATH,
  type Stage,
  type ToPhone,
} from '../../shared/app/contract/phones';
import type { SeatOffer, SeatView } from '../../shared/app/contract/seat';
import type { Values } from '../../shared/kernel/forms/field';
import type { Refusal, Result } from '../../shared/kernel/refusal';
import { recall, remember } from './remembered';

const LONGEST_SILENCE = 2.5 * PULSE_MILLISECONDS;
const NOTICE_MILLISECONDS = 9000;

const NOT_SENT = 'You are not connected, so that was not sent. Try again in a moment.';
const NO_REPLY = 'The connection broke just then. Once it is back, look whether that went through.';
const NO_SEAT =
  'You have no seat now: the GM has taken it back, or did not let you in. Pick a character to ask again.';

function refused(message: string): { ok: false; refusal: Refusal } {
  return { ok: false, refusal: { code: 'unavailable', message } };
}

/** The line to the GM's computer, and the latest that came down it. */
class Line {
  isConnected = $state(false);
  /** Null until the first answer. */
  stage = $state.raw<Stage | null>(null);
  /** It stays on the screen while the line is down. */
  view = $state.raw<SeatView | null>(null);
  /** What came of the last tap. */
  notice = $state.raw<{ lines: string[]; isTrouble: boolean } | null>(null);

  private readonly link = location.hash.slice(1);
  private token = recall(`seat ${this.link}`);
  private revision = '';
  private lastCall = 0;
  private readonly waiting = new Map<number, (result: Result<never>) => void>();
  private silence: number | undefined;
  private fading: number | undefined;
  private readonly socket = new ReconnectingSocket(`ws://${location.host}${SOCKET_PATH}`, [], {
    startClosed: true,
    minReconnectionDelay: 400,
    maxReconnectionDelay: 3000,
    // A tap that waited for the line would land on another table.
    maxEnqueuedMessages: 0,
  });

  connect(): void {
    const { socket } = this;
    socket.addEventListener('open', () => {
      this.send({ type: 'hello', link: this.link, token: this.token });
      this.expectMore();
    });
    socket.addEventListener('message', ({ data }) => {
      this.expectMore();
      this.hear(JSON.parse(data as string) as ToPhone);
    });
    socket.addEventListener('close', () => this.lose());
    // A phone that wakes cannot tell whether its socket has outlived the sleep.
    document.addEventListener('visibilitychange', () => document.hidden || this.redial());
    socket.reconnect();
  }

  ask(characterId: string, playerName: string): void {
    this.notice = null;
    this.send({ type: 'ask', characterId, playerName });
  }

  leave(): void {
    if (!this.isConnected) return this.tell([NOT_SENT], true);
    this.send({ type: 'leave' });
    this.keep(null);
  }

  form({ actorId: id, id: offerId }: SeatOffer, values: Values): Promise<Result<Replies['form']>> {
    return this.call((call) => ({ type: 'form', call, id, offerId, values }));
  }

  /** A refusal that names no field is shown as the notice, since its form may be gone by then. */
  async play(command: Command): Promise<Result<Replies['command']>> {
    const { revision } = this;
    const result = await this.call<Replies['command']>((call) => ({
      type: 'command',
      call,
      revision,
      command,
    }));
    if (result.ok) this.tell(result.value, false);
    else if (!result.refusal.field) this.tell([result.refusal.message], true);
    return result;
  }

  tell(lines: string[], isTrouble: boolean): void {
    this.notice = lines.length > 0 ? { lines, isTrouble } : null;
    clearTimeout(this.fading);
    this.fading = window.setTimeout(() => (this.notice = null), NOTICE_MILLISECONDS);
  }

  private send(message: FromPhone): void {
    this.socket.send(JSON.stringify(message));
  }

  private call<Reply>(message: (call: number) => FromPhone): Promise<Result<Reply>> {
    if (!this.isConnected) return Promise.resolve(refused(NOT_SENT));
    const call = (this.lastCall += 1);
    this.send(message(call));
    return new Promise((resolve) => this.waiting.set(call, resolve));
  }

  private hear(message: ToPhone): void {
    if (message.type === 'stage') this.enter(message.stage);
    if (message.type === 'view') {
      this.view = withDelta(this.view, message.delta);
      this.revision = message.revision;
    }
    if (message.type === 'reply') {
      this.waiting.get(message.call)?.(message.result as Result<never>);
      this.waiting.delete(message.call);
    }
  }

  private enter(stage: Stage): void {
    [this.stage, this.isConnected] = [stage, stage.is !== 'refused'];
    if (stage.is !== 'seated') this.view = null;
    if (stage.is === 'choosing' && this.token) {
      clearTimeout(this.fading);
      this.notice = { lines: [NO_SEAT], isTrouble: true };
    }
    // A link is refused while another campaign is open, and its seat may well come back.
    if (stage.is !== 'refused') this.keep('token' in stage ? stage.token : null);
  }

  private keep(token: string | null): void {
    this.token = token;
    remember(`seat ${this.link}`, token);
    document.cookie = `${SEAT_COOKIE}=${token ?? ''}; Path=${IMAGE_PATH}; SameSite=Strict`;
  }

  private expectMore(): void {
    clearTimeout(this.silence);
    this.silence = window.setTimeout(() => this.redial(), LONGEST_SILENCE);
  }

  private redial(): void {
    this.lose();
    this.socket.reconnect();
  }

  private lose(): void {
    this.isConnected = false;
    clearTimeout(this.silence);
    for (const resolve of this.waiting.values()) resolve(refused(NO_REPLY));
    this.waiting.clear();
  }
}

export const line = new Line();
