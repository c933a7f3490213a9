import { z } from 'zod';
import { valuesSchema } from '../../kernel/forms/field';
import { typedNumber, wholeNumber } from '../../kernel/forms/validate';
import type { Result } from '../../kernel/refusal';
import type { Delta } from './delta';
import type { SeatForm } from './seat';
import type { Invitation } from './table';

// What goes between a phone and the core, and what the GM is told of the phones.

export const SOCKET_PATH = '/socket';
/** Holds a seat's token, because a picture cannot be asked for with a header. */
export const SEAT_COOKIE = 'spellclock-seat';
/** The server says that it is still there this often, so that a phone can tell silence from peace. */
export const PULSE_MILLISECONDS = 4000;
export const MAX_PLAYER_NAME = 30;

const word = z.string().max(200);

export const fromPhoneSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), link: word, token: word.nullable() }),
  z.object({
    type: z.literal('ask'),
    characterId: word,
    playerName: z.string().trim().max(MAX_PLAYER_NAME),
  }),
  /** Takes a request back, or gives a seat up. */
  z.object({ type: z.literal('leave') }),
  z.object({
    type: z.literal('form'),
    call: z.int(),
    id: word,
    offerId: word,
    values: valuesSchema,
  }),
  /** `decide` validates the command itself. */
  z.object({ type: z.literal('command'), call: z.int(), revision: word, command: z.unknown() }),
]);
export type FromPhone = z.infer<typeof fromPhoneSchema>;

export interface Replies {
  form: SeatForm;
  /** What the dice showed. */
  command: string[];
}

/** Where a phone stands. */
export type Stage =
  | { is: 'refused' }
  | { is: 'choosing'; party: { id: string; name: string; isTaken: boolean }[] }
  | { is: 'asking'; name: string; token: string }
  | { is: 'paused' | 'seated'; token: string };

export type ToPhone =
  | { type: 'pulse' }
  | { type: 'stage'; stage: Stage }
  /** The first after a `stage` holds the whole view. */
  | { type: 'view'; revision: string; delta: Delta }
  | { type: 'reply'; call: number; result: Result<Replies[keyof Replies]> };

export const addressSchema = z.object({
  host: z.string().min(1).max(253),
  port: z.preprocess((typed) => typedNumber(typed, null), wholeNumber(0, 65535)),
});
export type Address = z.infer<typeof addressSchema>;

export interface GuestView {
  /** Names a seat or a request to the GM. It is not its token. */
  key: number;
  characterId: string;
  characterName: string;
  /** The name that the player gave, and the address of the phone. */
  who: string;
  isConnected: boolean;
}

export interface PhonesView {
  /** Null while no campaign is open. */
  invitation: Invitation | null;
  isInvitationShown: boolean;
  requests: GuestView[];
  seats: GuestView[];
}

/** What the GM can start the phones on. */
export interface NetworksView {
  hosts: { host: string; label: string }[];
  isOnANetwork: boolean;
  suggested: Address;
}
