import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { gameOf, GAMES } from '../../shared/app/registry';
import type { LibraryRuleset } from '../../shared/features/library/catalogue';
import { startersOf } from '../../shared/features/library/check';
import { MAX_SHEETS, refuseOversized } from '../../shared/importers/common/limits';
import { Basket } from '../../shared/importers/planning/basket';
import { type Opened, opened, readContents } from '../../shared/importers/planning/formats';
import { planImport } from '../../shared/importers/planning/plan';
import type { Entry } from '../../shared/kernel/model/entry';
import { refuse, type Result, resultOf } from '../../shared/kernel/refusal';

export interface ReadOptions {
  json?: boolean;
  ruleset?: string;
  /** What the rows of a table are. */
  rows?: Entry['kind'];
}

function bytesOf(path: string): Uint8Array {
  try {
    refuseOversized(statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    return refuse(
      'missing',
      { ENOENT: 'There is no such file.', EISDIR: 'It is a folder.' }[code] ??
        `It cannot be read (${code}).`,
    );
  }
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

export async function readFile(path: string, options: ReadOptions): Promise<Result<Reading>> {
  const name = basename(path);
  const bytes = resultOf(() => bytesOf(path));
  const source = bytes.ok ? await opened({ name, bytes: bytes.value }) : bytes;
  const result = source.ok ? resultOf(() => readingOf(source.value, options)) : source;
  if (result.ok) return result;
  return {
    ok: false,
    refusal: { ...result.refusal, message: `${name} was not read. ${result.refusal.message}` },
  };
}

/** A file's control characters would be commands to the terminal. */
export function printable(lines: readonly string[]): string {
  return lines.map((text) => text.replace(/\p{Cc}/gu, ' ')).join('\n');
}
