import { refuse } from '../../kernel/refusal';

// Each is well above what real files hold. docs/library.md lists them.

const MAX_FILE_MB = 50;
export const MAX_FILE_BYTES = MAX_FILE_MB * 2 ** 20;
/** Of all that is taken out of one archive. */
export const MAX_UNPACKED_MB = 100;
export const MAX_UNPACKED_BYTES = MAX_UNPACKED_MB * 2 ** 20;
/** Of JSON and of XML. */
export const MAX_NESTING = 64;
/** Rows of a table, or creatures and spells in any other file. */
export const MAX_RECORDS = 50_000;
export const MAX_COLUMNS = 500;
export const MAX_SHEETS = 50;
/** Of all the sheets of a spreadsheet. */
export const MAX_CELLS = 1_000_000;

export function refuseOversized(bytes: number): void {
  if (bytes > MAX_FILE_BYTES)
    refuse('invalid', `It is over ${MAX_FILE_MB} MB, the most that is imported.`);
}

/** For a table that goes into the house rules. */
export const MAX_TABLE_BYTES = 2 ** 20;
