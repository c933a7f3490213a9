import { z } from 'zod';
import { valuesSchema } from '../forms/field';
import { sheetSchema, sideSchema, vitalsSchema } from './combatant';
import { consequenceSchema, replySchema } from './consequence';
import { effectSchema } from './effect';
import { encounterSchema } from './encounter';
import { barrierSchema, fogSchema, footworkSchema, mapSchema, squareSchema } from './map';
import { questionSchema } from './question';

export const diceModeSchema = z.enum(['ask', 'auto']);

/** What the players may do from their phones. Each includes those before it. */
export const phoneRightsSchema = z.enum(['watch', 'roll', 'act']);
export type PhoneRights = z.infer<typeof phoneRightsSchema>;

const campaignSchema = z.object({
  name: z.string(),
  rulesetId: z.string(),
  encounterId: z.string(),
  dice: z.record(sideSchema, diceModeSchema),
  /** Absent until the GM has chosen. */
  phoneRights: phoneRightsSchema.optional(),
  /** A sample's steps for a newcomer. */
  guide: z.array(z.string()),
});
export type Campaign = z.infer<typeof campaignSchema>;

/** A stopped machine. Its definition has the schema of the context. */
export const snapshotSchema = z.object({
  value: z.union([z.string(), z.record(z.string(), z.string())]),
  context: z.record(z.string(), z.unknown()),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

const duelSchema = snapshotSchema.extend({
  id: z.string(),
  encounterId: z.string(),
  duellistIds: z.array(z.string()),
  /** A duel that is over stays on the stage until the next turn. */
  over: z.boolean(),
});
export type Duel = z.infer<typeof duelSchema>;

const openQuestionSchema = z.object({
  id: z.string(),
  question: questionSchema,
  reply: replySchema,
  /** By roll: the faces already thrown, by a player or for a side that is on "roll for me". */
  thrown: z.array(z.array(z.int()).nullable()),
});
export type OpenQuestion = z.infer<typeof openQuestionSchema>;

/** Documents are small and kept apart, because history stores each changed one twice. */
export const documentSchemas = {
  campaign: campaignSchema,
  /** Only the settings that differ from their defaults. */
  houseRules: valuesSchema,
  clock: z.object({ seconds: z.int() }),
  serial: z.object({ last: z.int() }),
  agenda: z.object({ open: openQuestionSchema.nullable(), waiting: z.array(consequenceSchema) }),
  encounter: encounterSchema,
  sheet: sheetSchema,
  vitals: vitalsSchema,
  /** Keyed by encounter and combatant, so that a paused fight keeps its half-cast spells. */
  casting: snapshotSchema,
  effect: effectSchema,
  duel: duelSchema,
  /** Keyed by encounter. */
  map: mapSchema,
  /** A map's walls and windows. Its doors are apart, so that opening one stores little. Keyed by encounter. */
  barriers: z.array(barrierSchema),
  doors: z.array(barrierSchema),
  fog: fogSchema,
  /** A foe whom the party has seen on a map with fog. Keyed by encounter and combatant. */
  met: z.object({}),
  /** The squares that the map last made a ruling on, until the next turn. Keyed by encounter. */
  trace: z.array(squareSchema),
  /** Keyed by encounter, and inside by combatant. */
  footwork: z.record(z.string(), footworkSchema),
  /** Keyed by encounter and combatant. */
  token: squareSchema,
  /** The encounter that the players see. */
  shown: z.object({ encounterId: z.string().nullable() }),
  /** Someone who was removed while hidden, and so stays out of the players' log. */
  leftHidden: z.object({ name: z.string() }),
  /** What the recap needs of an encounter that was deleted. */
  formerEncounter: z.object({ name: z.string() }),
};

export type Kind = keyof typeof documentSchemas;
export type Documents = { [K in Kind]: z.infer<(typeof documentSchemas)[K]> };
export type State = { readonly [K in Kind]: ReadonlyMap<string, Documents[K]> };

/** The documents of an encounter's map, each keyed by the encounter. */
export const MAP_KINDS = ['map', 'barriers', 'doors', 'fog', 'trace', 'footwork'] as const;

export const KINDS = Object.keys(documentSchemas) as Kind[];

/** The id of a document of which a campaign has one. */
export const ONLY = 'only';

/** One document before and after a step. Null is "did not exist". */
export interface Change<Of extends string = Kind> {
  kind: Of;
  id: string;
  before: unknown;
  after: unknown;
}

export function emptyState(): State {
  return Object.fromEntries(KINDS.map((kind) => [kind, new Map()])) as unknown as State;
}

export function withImages(
  state: State,
  changes: readonly Change[],
  image: 'before' | 'after',
): State {
  const tables: Partial<Record<Kind, Map<string, unknown>>> = {};
  for (const change of changes) {
    const table = (tables[change.kind] ??= new Map<string, unknown>(state[change.kind]));
    if (change[image] === null) table.delete(change.id);
    else table.set(change.id, change[image]);
  }
  return { ...state, ...tables } as State;
}

/** Ids end in a serial number. Undo disturbs the order of a table, so lists sort by this. */
export function byAge(first: string, second: string): number {
  const serial = (id: string): number => Number(id.slice(id.lastIndexOf('-') + 1));
  return serial(first) - serial(second);
}
