import { strToU8, zipSync } from 'fflate/browser';
import { readXlsx, streamXlsxRows, type CellValue } from 'hucre/xlsx';
import type { Archive } from '../archive';
import { numberText, Sheets, type Sheet } from './sheets';

export const XLSX_PART = 'xl/workbook.xml';

/** A formula comes as the value that was saved with it. */
function cellText(value: CellValue): string {
  if (typeof value === 'number') return numberText(value);
  if (typeof value !== 'object') return String(value);
  return value?.toISOString().slice(0, 10) ?? '';
}

/** The reader's own limit is 2 GB a part, so it gets only parts that were unpacked under ours. */
function repacked(archive: Archive): Uint8Array {
  const parts = archive.read(archive.paths.filter((path) => /\.(xml|rels)$/.test(path)));
  const files = [...parts].map(([path, text]) => [path, strToU8(text)] as const);
  return zipSync(Object.fromEntries(files), { level: 0 });
}

export async function xlsxSheets(archive: Archive): Promise<Sheet[]> {
  const bytes = repacked(archive);
  const names: string[] = [];
  // Only the streaming reader can be stopped at a limit, and it does not tell the sheets' names.
  await readXlsx(bytes, {
    sheets({ name }) {
      names.push(name);
      return false;
    },
  });
  const sheets = new Sheets();
  for (const [sheet, name] of names.entries()) {
    sheets.begin(name);
    for await (const { index, values } of streamXlsxRows(bytes, { sheet }))
      sheets.put(index, values.map(cellText));
  }
  return sheets.filled;
}
