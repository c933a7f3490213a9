import Papa from 'papaparse';
import { refuse } from '../../kernel/refusal';
import { MAX_FILE_BYTES } from '../common/limits';
import { refuseOver } from './bounds';

/** A sheet as CSV, so that it is read exactly as a table saved from it would be. */
export interface Sheet {
  name: string;
  text: string;
}

/** Without the noise that binary fractions leave in the result of a formula. */
export function numberText(value: number): string {
  return String(Number(value.toPrecision(15)));
}

/** Collects a workbook's rows. A few bytes can stand for millions of cells, so limits come first. */
export class Sheets {
  private readonly sheets: { name: string; lines: string[] }[] = [];
  private rows = 0;
  private cells = 0;
  private size = 0;

  begin(name: string): void {
    refuseOver('sheets', this.sheets.push({ name, lines: [] }));
  }

  /** Puts a row in the last sheet, `times` over from `index` on. */
  put(index: number, cells: readonly string[], times = 1): void {
    const filled = cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== '') + 1);
    this.grow(cells.length);
    if (filled.length === 0) return;
    refuseOver('columns', filled.length);
    this.rows += times;
    refuseOver('rows', Math.max(this.rows, index + times));
    refuseOver('cells', (this.cells += times * filled.filter(Boolean).length));
    this.grow(times * filled.reduce((sum, { length }) => sum + length + 1, 0));

    const line = Papa.unparse([filled.map((cell) => cell.replace(/\r\n?/g, '\n'))]);
    const { lines = [] } = this.sheets.at(-1) ?? {};
    for (let copy = 0; copy < times; copy++) lines[index + copy] = line;
  }

  get filled(): Sheet[] {
    return this.sheets
      .filter(({ lines }) => lines.length > 0)
      .map(({ name, lines }) => ({ name, text: lines.join('\n') }));
  }

  private grow(characters: number): void {
    this.size += characters;
    if (this.size > MAX_FILE_BYTES) refuse('invalid', 'Its cells hold too much text.');
  }
}
