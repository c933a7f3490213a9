import { isRefused, refuse } from '../../kernel/refusal';
import { Archive, isZip } from '../common/archive';
import { refuseOversized } from '../common/limits';
import { ODS_PART, odsSheets } from './ods';
import type { Sheet } from './sheets';
import { XLSX_PART, xlsxSheets } from './xlsx';

/** The sheets of an .xlsx or .ods file that hold anything. Null for any other file. */
export async function sheetsIn(bytes: Uint8Array): Promise<Sheet[] | null> {
  refuseOversized(bytes.length);
  if (!isZip(bytes)) return null;
  const archive = new Archive(bytes);
  try {
    if (archive.paths.includes(XLSX_PART)) return await xlsxSheets(archive);
    return archive.paths.includes(ODS_PART) ? odsSheets(archive) : null;
  } catch (error) {
    if (isRefused(error)) throw error;
    return refuse('invalid', 'This spreadsheet is damaged. Open it and save it again.');
  }
}
