import { strToU8, zipSync } from 'fflate/browser';
import { readXlsx, streamXlsxRows, type CellValue } from 'hucre/xlsx';
import type { Archive } from '../common/archive';
import { refuseOver, refuseOverTags } from './bounds';
import { numberText, Sheets, type Sheet } from './sheets';

export const XLSX_PART = 'xl/workbook.xml';

const WORKSHEET = /<(?:\w+:)?sheetData[\s>]/;
/** Only those with an address, since any other moves the ones after it. */
const EMPTY_CELL = /<(?:\w+:)?c r="\w+"[^<>]*\/>/g;
const EMPTY_ROW = /<(?:\w+:)?row r="\d+"[^<>]*(?:\/>|><\/(?:\w+:)?row>)/g;
const FAR_COLUMN = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{2,})/g;

/** A formula comes as the value that was saved with it. */
function cellText(value: CellValue): string {
  if (typeof value === 'number') return numberText(value);
  if (typeof value !== 'object') return String(value);
  return value?.toISOString().slice(0, 10) ?? '';
}

/** Formatting alone makes cells and rows, up to a million of each. */
function withoutBlanks(xml: string): string {
  return WORKSHEET.test(xml) ? xml.replace(EMPTY_CELL, '').replace(EMPTY_ROW, '') : xml;
}

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0);
}

function refuseLarge(parts: readonly string[]): void {
  const worksheets = parts.filter((xml) => WORKSHEET.test(xml));
  refuseOverTags('rows', /<(?:\w+:)?row[\s/>]/, worksheets);
  refuseOverTags('cells', /<(?:\w+:)?c[\s/>]/, worksheets);
  // The text of cells is in a part of its own.
  refuseOverTags('cells', /<(?:\w+:)?si[\s/>]/, parts);
  for (const xml of worksheets)
    for (const [, letters = ''] of xml.matchAll(FAR_COLUMN))
      refuseOver('columns', columnNumber(letters));
}

/** The reader's own limit is 2 GB a part, so it gets only parts that are within ours. */
function repacked(archive: Archive): Uint8Array {
  const parts = archive.read(archive.paths.filter((path) => /\.(xml|rels)$/.test(path)));
  for (const [path, xml] of parts) parts.set(path, withoutBlanks(xml));
  refuseLarge([...parts.values()]);
  const files = [...parts].map(([path, xml]) => [path, strToU8(xml)] as const);
  return zipSync(Object.fromEntries(files), { level: 0 });
}

export async function xlsxSheets(archive: Archive): Promise<Sheet[]> {
  const bytes = repacked(archive);
  const names: string[] = [];
  // The streaming reader builds no grid of empty cells, but it does not tell the sheets' names.
  await readXlsx(bytes, {
    sheets({ name }) {
      names.push(name);
      return false;
    },
  });
  refuseOver('sheets', names.length);
  const sheets = new Sheets();
  for (const [sheet, name] of names.entries()) {
    sheets.begin(name);
    for await (const { index, values } of streamXlsxRows(bytes, { sheet }))
      sheets.put(index, values.map(cellText));
  }
  return sheets.filled;
}
