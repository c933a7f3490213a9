import { RateLimiter } from 'limiter';

export const MOST_MESSAGE_BYTES = 32 * 1024;
/** A browser opens about six for a page, and then one socket. */
export const MOST_CONNECTIONS = 256;
export const MOST_CONNECTIONS_OF_ONE = 96;
export const MOST_SOCKETS = 48;
export const MOST_SOCKETS_OF_ONE = 16;
/** A phone that is this far behind is cut off, and gets the whole view when it comes back. */
export const MOST_UNSENT_BYTES = 8 * 1024 * 1024;
/** For a request's headers, and for a socket to show its link. */
export const PATIENCE_MILLISECONDS = 5000;

/** Far more than a thumb can send. */
export function messageLimiter(): RateLimiter {
  return new RateLimiter({ tokensPerInterval: 40, interval: 2000 });
}

const MOST_CALLERS = 1000;

/** Says whether an address may make one more request. A map in the fog is many small pictures. */
export function requestLimiter(): (address: string) => boolean {
  const limiters = new Map<string, RateLimiter>();
  return (address) => {
    if (limiters.size > MOST_CALLERS) limiters.clear();
    const limiter =
      limiters.get(address) ?? new RateLimiter({ tokensPerInterval: 1000, interval: 5000 });
    limiters.set(address, limiter);
    return limiter.tryRemoveTokens(1);
  };
}

/** Counts what is open, in all and for each address. */
export class Tally {
  private readonly counts = new Map<string, number>();
  private total = 0;

  constructor(
    private readonly most: number,
    private readonly mostOfOne: number,
  ) {}

  hasRoomFor(address: string): boolean {
    return this.total < this.most && (this.counts.get(address) ?? 0) < this.mostOfOne;
  }

  /** Gives what takes it off again. */
  add(address: string): () => void {
    const count = (by: number): void => {
      const now = (this.counts.get(address) ?? 0) + by;
      this.total += by;
      if (now > 0) this.counts.set(address, now);
      else this.counts.delete(address);
    };
    count(1);
    return () => count(-1);
  }
}
