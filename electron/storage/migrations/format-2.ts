import { inflateSync } from 'node:zlib';
import type Database from 'better-sqlite3';
import { z } from 'zod';
import type { LibraryRuleset } from '../../../shared/features/library/catalogue';
import { readSpell } from '../../../shared/features/sheets/sheets';
import {
  fightInStatBlock,
  withFightInStatBlock,
} from '../../../shared/importers/planning/former-creatures';
import { valuesSchema } from '../../../shared/kernel/forms/field';
import { entrySchema } from '../../../shared/kernel/model/entry';
import { resultOf } from '../../../shared/kernel/refusal';
import type { Ruleset } from '../../../shared/kernel/rules/ruleset';
import { guarded } from '../failures';

// A migration reads its format as it was, and so shares no document's schema with today's code.

interface PastChange {
  step: number;
  kind: string;
  id: string;
  json: string;
}

interface Images {
  before: { name: string; hidden?: boolean } | null;
  after: unknown;
}

/** Those that can name a picture, and the removals that left no trace in format 1. */
function* pastChanges(database: Database.Database): Generator<PastChange> {
  const rows = database.prepare<[], Omit<PastChange, 'json'> & { images: Buffer }>(
    `SELECT step, kind, id, images FROM changes WHERE kind IN ('sheet', 'map')
    UNION ALL SELECT max(step), kind, id, images FROM changes WHERE kind = 'encounter' GROUP BY id
    ORDER BY step`,
  );
  for (const { images, ...row } of rows.iterate())
    yield { ...row, json: inflateSync(images).toString() };
}

/** The first step that uses each picture, and the documents that stand for what was removed. */
function readHistory(database: Database.Database): {
  firstUses: Map<string, number>;
  traces: [kind: string, id: string, body: unknown][];
} {
  const firstUses = new Map<string, number>();
  const traces: [string, string, unknown][] = [];
  const noteUses = (json: string, step: number): void => {
    for (const [id] of json.matchAll(/[0-9a-f]{64}/g))
      if (!firstUses.has(id)) firstUses.set(id, step);
  };
  for (const { step, kind, id, json } of pastChanges(database)) {
    const { before, after } = JSON.parse(json) as Images;
    noteUses(JSON.stringify(before), 0);
    noteUses(json, step);
    if (!before || after !== null) continue;
    if (kind === 'sheet' && before.hidden) traces.push(['leftHidden', id, { name: before.name }]);
    if (kind === 'encounter') traces.push(['formerEncounter', id, { name: before.name }]);
  }
  for (const body of database.prepare<[], string>('SELECT body FROM documents').pluck().all())
    noteUses(body, 0);
  return { firstUses, traces };
}

/** Notes which pictures are in use and drops the rest, and recovers who left a fight while hidden. */
export function toFormat2(database: Database.Database): void {
  database.exec(
    'CREATE TABLE image_uses (id TEXT PRIMARY KEY, step INTEGER NOT NULL) STRICT, WITHOUT ROWID',
  );
  const history = resultOf(() => guarded(() => readHistory(database)));
  if (!history.ok) {
    // A file with a damaged history still opens, and keeps every picture.
    database.exec('INSERT INTO image_uses SELECT id, 0 FROM images');
    return;
  }
  const noteUse = database.prepare('INSERT INTO image_uses SELECT id, ? FROM images WHERE id = ?');
  for (const [id, step] of history.value.firstUses) noteUse.run(step, id);
  database.exec('DELETE FROM images WHERE id NOT IN (SELECT id FROM image_uses)');

  const put = database.prepare('REPLACE INTO documents VALUES (?, ?, 1, ?)');
  for (const [kind, id, body] of history.value.traces) put.run(kind, id, JSON.stringify(body));
}

/** Format 1 told the players what happened before round 1, while the GM was still preparing. */
export function untoldIfPrepared(entry: unknown): unknown {
  return entry instanceof Object && 'round' in entry && entry.round === 0
    ? { ...entry, told: undefined }
    : entry;
}

const encounterOfFormat1 = z.looseObject({
  status: z.string(),
  round: z.int(),
  activeId: z.string().nullable(),
  order: z.array(z.looseObject({ id: z.string() })),
});

/** Format 1 took all who stood above whoever was up to have had their turn. */
export function withRoundsReached(body: unknown): unknown {
  const encounter = encounterOfFormat1.safeParse(body).data;
  if (!encounter) return body;
  const { status, round, activeId, order } = encounter;
  const last = status === 'finished' ? order.length : order.findIndex(({ id }) => id === activeId);
  return {
    ...encounter,
    hasCast: false,
    interruptingId: null,
    order: order.map((place, index) => ({ ...place, reachedRound: index <= last ? round : 0 })),
  };
}

const spellOfFormat1 = z.strictObject({
  id: z.string(),
  name: z.string(),
  level: z.int(),
  details: valuesSchema,
});

/**
 * Gives each spell in a document the action that its short form writes. A sheet lists spells, and
 * a casting machine or a waiting step holds a copy at a depth of its own.
 */
export function withActions(body: unknown, game: () => Ruleset): unknown {
  if (Array.isArray(body)) return body.map((item) => withActions(item, game));
  if (!(body instanceof Object)) return body;
  const spell = 'details' in body && spellOfFormat1.safeParse(body).data;
  if (!spell)
    return Object.fromEntries(
      Object.entries(body).map(([key, value]) => [key, withActions(value, game)]),
    );
  const { details, action } = readSpell(game(), {
    ...spell.details,
    name: spell.name,
    level: spell.level,
  });
  return { ...spell, details, action };
}

const sheetOfFormat1 = z.looseObject({
  name: z.string(),
  statBlock: z.string().min(1),
  stats: valuesSchema,
});

export function withAttacks(body: unknown, game: () => LibraryRuleset): unknown {
  const sheet = sheetOfFormat1.safeParse(body).data;
  if (!sheet) return body;
  const { name, statBlock, stats } = sheet;
  return { ...sheet, stats: { ...fightInStatBlock(game(), { name, statBlock }), ...stats } };
}

export function entryWithAttacks(body: unknown, game: () => LibraryRuleset): unknown {
  const entry = entrySchema.safeParse(body).data;
  return entry ? withFightInStatBlock(game(), entry) : body;
}
