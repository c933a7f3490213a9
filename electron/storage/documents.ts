import { constants, deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import type { LibraryRuleset } from '../../shared/features/library/catalogue';
import { type Entry, entrySchema } from '../../shared/kernel/model/entry';
import { type LogEntry, logEntrySchema } from '../../shared/kernel/model/log';
import { type Change, type Documents, documentSchemas } from '../../shared/kernel/model/state';
import { refuse } from '../../shared/kernel/refusal';
import { DAMAGED, TOO_NEW } from './failures';
import { withOrigin } from './migrations/effect-origins';
import {
  entryWithAttacks,
  untoldIfPrepared,
  withActions,
  withAttacks,
  withRoundsReached,
} from './migrations/format-2';
import { jsonWithShortOrder, withWholeOrder } from './short-order';

/** In a library, `false` stands over a starter that the GM has deleted. */
export type Shelved = Entry | false;

type Stored = Documents & { log: LogEntry; entry: Shelved };
export type StoredKind = keyof Stored;
type Images = Pick<Change, 'before' | 'after'>;

const SCHEMAS = {
  ...documentSchemas,
  log: logEntrySchema,
  entry: entrySchema.or(z.literal(false)),
};

/** `game` is the campaign's. It is asked for only by an upgrade that needs it. */
type Upgrade = (body: unknown, game: GameOfFile) => unknown;
export type GameOfFile = () => LibraryRuleset;

/**
 * For each kind, the functions that take a body from version 1 to 2, 2 to 3, and so on. Current
 * rows and history go through the same chain as they are read, so neither is ever rewritten.
 */
const UPGRADES: Partial<Record<StoredKind, Upgrade[]>> = {
  agenda: [withActions],
  casting: [withActions],
  sheet: [(body, game) => withAttacks(withActions(body, game), game)],
  entry: [entryWithAttacks],
  effect: [withOrigin],
  encounter: [withRoundsReached],
  log: [untoldIfPrepared],
};

export function versionOf(kind: StoredKind): number {
  return (UPGRADES[kind]?.length ?? 0) + 1;
}

/** Undefined for text that is not JSON, which every schema then refuses. */
export function parsedJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function upgraded<K extends StoredKind>(
  kind: K,
  version: number,
  stored: unknown,
  game: GameOfFile,
): Stored[K] {
  if (!Object.hasOwn(SCHEMAS, kind) || version > versionOf(kind)) refuse('storage', TOO_NEW);
  const upgrades = UPGRADES[kind]?.slice(version - 1) ?? [];
  const whole = kind === 'encounter' ? withWholeOrder(stored) : stored;
  const body = upgrades.reduce((older, upgrade) => upgrade(older, game), whole);
  const { success, data } = SCHEMAS[kind].safeParse(body);
  return success ? (data as Stored[K]) : refuse('storage', DAMAGED);
}

export function encode(kind: StoredKind, body: unknown): string {
  return kind === 'encounter' ? jsonWithShortOrder(body) : JSON.stringify(body);
}

export function decode<K extends StoredKind>(
  kind: K,
  version: number,
  json: string,
  game: GameOfFile,
): Stored[K] {
  return upgraded(kind, version, parsedJson(json), game);
}

/** A document is much the same before and after a step, so the two shrink well together. */
export function packImages(kind: StoredKind, { before, after }: Images): Buffer {
  const json = `{"before":${encode(kind, before)},"after":${encode(kind, after)}}`;
  return deflateSync(json, { level: constants.Z_BEST_SPEED });
}

export function unpackImages(
  kind: StoredKind,
  version: number,
  packed: Buffer,
  game: GameOfFile,
): Images {
  const { before, after } = JSON.parse(inflateSync(packed).toString()) as Images;
  const image = (body: unknown): unknown =>
    body === null ? null : upgraded(kind, version, body, game);
  return { before: image(before), after: image(after) };
}
