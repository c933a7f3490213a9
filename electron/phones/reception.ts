import {
  type FromPhone,
  fromPhoneSchema,
  type GuestView,
  type Replies,
  type Stage,
} from '../../shared/app/contract/phones';
import { seatForm } from '../../shared/app/seats/offers';
import { isRefused, refuse, type Result } from '../../shared/kernel/refusal';
import { nameForPlayers } from '../../shared/kernel/rules/aliases';
import type { OpenCampaign } from '../campaign/open-campaign';
import type { Carrier, Receiver } from './carrier';
import { Guest } from './guest';
import type { Claim, SeatBook } from './seat-book';

/** What the phones need of the rest of the core. */
export interface Table {
  /** Null while no campaign is open. */
  current(): { campaign: OpenCampaign; book: SeatBook } | null;
  /** The GM has frozen or blanked what the players see. */
  isPaused(): boolean;
  /** Plays a command for a seat, and shows the GM. Gives what the dice showed. */
  play(seatId: string, command: unknown): string[];
  readImage(id: string): Promise<Uint8Array | undefined>;
  /** Who is there or asking has changed. */
  onGuests(): void;
  logError(what: string, cause: unknown): void;
}

type Call = Extract<FromPhone, { call: number }>;

const TOO_LATE =
  'That came too late: the table has moved on. Look again, and tap again if you still want it.';
const FAILED = 'That did not work. Tell the GM.';

function parsed(text: string): FromPhone | null {
  try {
    return fromPhoneSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** Says who each connected phone is, passes its commands on, and keeps it up to date. */
export class Reception implements Receiver {
  private readonly guests = new Map<number, Guest>();

  constructor(
    private readonly table: Table,
    private readonly carrier: () => Omit<Carrier, 'listen'> | undefined,
  ) {}

  opened(connection: number, address: string): void {
    this.guests.set(
      connection,
      new Guest(address, (json) => this.carrier()?.send(connection, json)),
    );
  }

  closed(connection: number): void {
    const guest = this.guests.get(connection);
    this.guests.delete(connection);
    if (guest?.token) this.table.onGuests();
  }

  heard(connection: number, text: string): void {
    const guest = this.guests.get(connection);
    if (!guest) return;
    const message = parsed(text);
    if (!message || (message.type === 'hello') !== (guest.link === null))
      return this.dismiss(connection);
    if (message.type === 'hello') [guest.link, guest.token] = [message.link, message.token];
    // The link may have been replaced, and a view may still be owed for the last step.
    if (!this.update(connection, guest)) return;

    if ('call' in message) {
      const result = this.answer(guest, message);
      this.update(connection, guest);
      return guest.send({ type: 'reply', call: message.call, result });
    }
    if (message.type === 'hello') this.carrier()?.admit(connection);
    else this.attempt(() => this.claim(guest, message));
    this.table.onGuests();
  }

  async readImage(token: string, id: string): Promise<Uint8Array | undefined> {
    const mayLook = this.table.current()?.book.seatOf(token) && !this.table.isPaused();
    return mayLook ? this.table.readImage(id) : undefined;
  }

  /** Whoever the table is waiting for comes first. */
  updateAll(): void {
    const { campaign, book } = this.table.current() ?? {};
    const isUp = ({ token }: Guest): number =>
      Number(book?.seatOf(token)?.characterId === campaign?.world.encounter.activeId);
    const guests = [...this.guests].filter(([, { link }]) => link !== null);
    for (const [connection, guest] of guests.sort(([, a], [, b]) => isUp(b) - isUp(a)))
      this.update(connection, guest);
  }

  viewOf({ key, characterId, characterName, who, token }: Claim): GuestView {
    const isConnected = [...this.guests.values()].some((guest) => guest.token === token);
    return { key, characterId, characterName, who, isConnected };
  }

  private dismiss(connection: number): void {
    this.carrier()?.close(connection);
    this.closed(connection);
  }

  private stageOf({ link, token }: Guest): Stage {
    const { campaign, book } = this.table.current() ?? {};
    if (!campaign || !book?.isLink(link ?? '')) return { is: 'refused' };
    const [seat, request] = [book.seatOf(token), book.requestOf(token)];
    if (seat) return { is: this.table.isPaused() ? 'paused' : 'seated', token: seat.token };
    const { world } = campaign;
    if (request)
      return {
        is: 'asking',
        name: nameForPlayers(world, request.characterId),
        token: request.token,
      };
    const party = world.partyIds
      .filter((id) => !world.isHidden(id))
      .map((id) => ({
        id,
        name: nameForPlayers(world, id),
        isTaken: book.seats.some(({ characterId }) => characterId === id),
      }));
    return { is: 'choosing', party };
  }

  /** False if it has been turned away. */
  private update(connection: number, guest: Guest): boolean {
    const stage = this.stageOf(guest);
    guest.showStage(stage);
    if (stage.is === 'refused') this.dismiss(connection);
    if (stage.is === 'seated') {
      this.attempt(() => {
        const { campaign, seatId } = this.seatOf(guest);
        guest.showView(campaign.seatView(seatId), campaign.revision);
      });
    }
    return stage.is !== 'refused';
  }

  private seatOf({ token }: Guest): { campaign: OpenCampaign; seatId: string } {
    const { campaign, book } = this.table.current() ?? {};
    const seat = book?.seatOf(token);
    if (!campaign || !seat)
      refuse('missing', 'You have no seat. Choose your character to ask for one.');
    if (this.table.isPaused()) refuse('unavailable', 'The GM has paused the table. Wait a moment.');
    return { campaign, seatId: seat.characterId };
  }

  private claim(guest: Guest, message: FromPhone & { type: 'ask' | 'leave' }): void {
    const { campaign, book } = this.table.current() ?? {};
    if (!campaign || !book) return;
    const stage = this.stageOf(guest);
    if (message.type === 'leave') {
      const held = book.seatOf(guest.token) ?? book.requestOf(guest.token);
      if (held) book.end(held.key);
    } else if (
      stage.is === 'choosing' &&
      stage.party.some(({ id }) => id === message.characterId)
    ) {
      const { characterId, playerName } = message;
      const who = `${playerName || 'A phone'} at ${guest.address}`;
      guest.token = book.ask(characterId, campaign.world.name(characterId), who);
    }
  }

  private answer(guest: Guest, call: Call): Result<Replies[Call['type']]> {
    return this.attempt(() => {
      const { campaign, seatId } = this.seatOf(guest);
      if (call.type === 'form') return seatForm(campaign.world, seatId, call);
      if (!guest.isCurrent(call.revision)) refuse('missing', TOO_LATE);
      const receipts = this.table.play(seatId, call.command);
      guest.expire();
      return receipts;
    });
  }

  /** Nothing that goes wrong for a phone reaches the fight, and a failure's own words reach no phone. */
  private attempt<Value>(work: () => Value): Result<Value> {
    try {
      return { ok: true, value: work() };
    } catch (error) {
      if (isRefused(error) && error.refusal.code !== 'storage')
        return { ok: false, refusal: error.refusal };
      this.table.logError('A phone could not be served.', error);
      return { ok: false, refusal: { code: 'unavailable', message: FAILED } };
    }
  }
}
