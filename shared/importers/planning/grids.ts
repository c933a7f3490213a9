import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Papa from 'papaparse';
import { SEPARATORS } from '../table/grid';
import type { Opened } from './formats';

/** Each sheet of a spreadsheet as its cells. A file of text is one sheet, named after the file. */
export function gridsIn({ name, bytes, sheets }: Opened): { name: string; grid: string[][] }[] {
  const cells = (text: string, delimiter: string): string[][] =>
    Papa.parse<string[]>(text, { delimiter }).data;
  const stem = name.replace(/\.\w+$/, '');
  if (sheets)
    return sheets.map((sheet) => ({
      name: sheets.length === 1 && /^\p{L}+ ?1$/u.test(sheet.name) ? stem : sheet.name,
      grid: cells(sheet.text, ','),
    }));
  const text = legacyHookDecode(bytes, 'utf-8');
  const width = (grid: string[][]): number =>
    grid.reduce((most, { length }) => Math.max(most, length), 0);
  const [widest = []] = SEPARATORS.map((separator) => cells(text, separator)).sort(
    (first, second) => width(second) - width(first),
  );
  return [{ name: stem, grid: widest }];
}
