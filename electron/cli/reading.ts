import { basename } from 'node:path';
import { gameOf, GAMES } from '../../shared/app/registry';
import type { LibraryRuleset } from '../../shared/features/library/catalogue';
import { startersOf } from '../../shared/features/library/check';
import { MAX_SHEETS, refuseOversized } from '../../shared/importers/common/limits';
import { Basket } from '../../shared/importers/planning/basket';
import { type Opened, opened, readContents } from '../../shared/importers/planning/formats';
import { planImport } from '../../shared/importers/planning/plan';
import type { Entry } from '../../shared/kernel/model/entry';
import { type Refusal, refuse, type Result, resultOf } from '../../shared/kernel/refusal';
import { bytesOf } from '../storage/given-files';

export interface ReadOptions {
  json?: boolean;
  ruleset?: string;
  /** What the rows of a table are. */
  rows?: Entry['kind'];
}

/** What an import of the file into a new library would hold, and its preview. */
export interface Reading {
  basket: Basket;
  preview: ReturnType<typeof planImport>['preview'];
}

function readingOf(source: Opened, { ruleset: rulesetId, rows: kind }: ReadOptions): Reading {
  let { ruleset } = gameOf(rulesetId ?? GAMES[0]?.ruleset.id ?? '');
  const progress = (): void => undefined;
  // A library's own export says which game it is for.
  const gameFor = (id: string): LibraryRuleset => (ruleset = gameOf(id).ruleset);
  const mapping = { tables: Array.from({ length: MAX_SHEETS }, () => ({ kind })) };
  const contents = readContents(source, { ruleset, gameFor, mapping, progress });
  const basket = new Basket(ruleset, startersOf(ruleset), contents, mapping, progress);
  const { preview } = planImport(basket);
  const hint = preview.tables.some((table) => !table.kind) ? ' Say which with --rows.' : '';
  return preview.problem ? refuse('invalid', preview.problem + hint) : { basket, preview };
}

export function notRead(path: string, { refusal }: { refusal: Refusal }): Result<never> {
  const message = `${basename(path)} was not read. ${refusal.message}`;
  return { ok: false, refusal: { ...refusal, message } };
}

export async function readFile(path: string, options: ReadOptions): Promise<Result<Reading>> {
  const bytes = resultOf(() => bytesOf(path, refuseOversized));
  const source = bytes.ok ? await opened({ name: basename(path), bytes: bytes.value }) : bytes;
  const result = source.ok ? resultOf(() => readingOf(source.value, options)) : source;
  return result.ok ? result : notRead(path, result);
}

/** A file's control characters would be commands to the terminal. */
export function printable(lines: readonly string[]): string {
  return lines.map((text) => text.replace(/\p{Cc}/gu, ' ')).join('\n');
}
