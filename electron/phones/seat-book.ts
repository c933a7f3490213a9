import { randomBytes, timingSafeEqual } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Reader } from '../../shared/kernel/engine/reader';
import { refuse } from '../../shared/kernel/refusal';
import { guarded } from '../storage/failures';
import { writeWhole } from '../storage/whole-files';

const claimSchema = z.object({
  token: z.string(),
  characterId: z.string(),
  /** Ids are used again after an undo, so a stored seat has to match by name too. */
  characterName: z.string(),
  who: z.string(),
});

/** A seat, or a request for one. */
export type Claim = z.infer<typeof claimSchema> & { key: number };

/** By the path of the campaign's file. */
const bookSchema = z.record(
  z.string(),
  z.object({ link: z.string(), seats: z.array(claimSchema) }),
);
type Book = z.infer<typeof bookSchema>;

const MOST_REQUESTS = 16;

/** 128 random bits. */
function newSecret(): string {
  return randomBytes(16).toString('base64url');
}

function isSameSecret(shown: string, secret: string): boolean {
  const [first, second] = [Buffer.from(shown), Buffer.from(secret)];
  return first.length === second.length && timingSafeEqual(first, second);
}

function readBook(file: string): Book {
  try {
    return bookSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return {};
  }
}

/** One campaign's link and seats. They are kept in the data folder, since GMs share campaign files. */
export class SeatBook {
  link: string;
  seats: Claim[];
  requests: Claim[] = [];
  private lastKey = 0;
  private isStored: boolean;
  private readonly file: string;

  constructor(
    dataDir: string,
    private campaignPath: string,
    world: Reader,
  ) {
    this.file = join(dataDir, 'seats.json');
    const stored = readBook(this.file)[campaignPath];
    const { link = newSecret(), seats = [] } = stored ?? {};
    this.isStored = stored !== undefined;
    this.link = link;
    this.seats = seats
      .filter(({ characterId, characterName }) => world.name(characterId) === characterName)
      .map((seat) => ({ ...seat, key: (this.lastKey += 1) }));
  }

  isLink(shown: string): boolean {
    return isSameSecret(shown, this.link);
  }

  seatOf(token: string | null): Claim | undefined {
    return this.seats.find((seat) => isSameSecret(token ?? '', seat.token));
  }

  requestOf(token: string | null): Claim | undefined {
    return this.requests.find((request) => isSameSecret(token ?? '', request.token));
  }

  /** Gives the token, which is good for nothing until the GM lets it in. The oldest request makes room. */
  ask(characterId: string, characterName: string, who: string): string {
    const token = newSecret();
    const request = { token, characterId, characterName, who, key: (this.lastKey += 1) };
    this.requests = [...this.requests, request].slice(-MOST_REQUESTS);
    return token;
  }

  /** A character has one seat, so this ends the one before. */
  letIn(key: number): void {
    const request =
      this.requests.find((each) => each.key === key) ??
      refuse('missing', 'That player has stopped asking.');
    const others = this.seats.filter(({ characterId }) => characterId !== request.characterId);
    this.save([...others, request]);
    this.requests = this.requests.filter((each) => each !== request);
  }

  /** Turns a request down, or takes a seat away. */
  end(key: number): void {
    this.requests = this.requests.filter((request) => request.key !== key);
    if (this.seats.some((seat) => seat.key === key))
      this.save(this.seats.filter((seat) => seat.key !== key));
  }

  renew(): void {
    this.save([], newSecret());
    this.requests = [];
  }

  /** Ends the claims on those who have left the party, and follows a renaming or a move of the file. */
  follow(campaignPath: string, world: Reader): void {
    const { partyIds } = world;
    const current = (claims: Claim[]): Claim[] =>
      claims
        .filter(({ characterId }) => partyIds.includes(characterId))
        .map((claim) => ({ ...claim, characterName: world.name(claim.characterId) }));
    const seats = current(this.seats);
    const isSame =
      JSON.stringify([seats, campaignPath]) === JSON.stringify([this.seats, this.campaignPath]);
    [this.requests, this.seats, this.campaignPath] = [current(this.requests), seats, campaignPath];
    if (!isSame || !this.isStored) this.save(seats);
  }

  /** The file goes first, so that a seat which was taken away cannot come back with a restart. */
  private save(seats: Claim[], link = this.link): void {
    const stored = seats.map((seat) => claimSchema.parse(seat));
    const book = { ...readBook(this.file), [this.campaignPath]: { link, seats: stored } };
    guarded(() =>
      writeWhole(this.file, (partial) =>
        writeFileSync(partial, JSON.stringify(book), { mode: 0o600 }),
      ),
    );
    [this.seats, this.link, this.isStored] = [seats, link, true];
  }
}
