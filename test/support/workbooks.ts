import { strToU8, zipSync } from 'fflate';

// Workbooks with parts written by hand, for what no spreadsheet program would save.

function zipped(parts) {
  const files = Object.entries(parts).map(([path, text]) => [path, strToU8(text)]);
  return zipSync(Object.fromEntries(files), { level: 1 });
}

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function relations(type, targets) {
  const each = targets.map(
    (target, index) =>
      `<Relationship Id="r${index}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships>${each.join('')}</Relationships>`;
}

/** Each sheet is the XML of its rows. */
export function xlsx(...sheets) {
  const paths = sheets.map((_, index) => `worksheets/sheet${index}.xml`);
  const names = sheets.map(
    (_, index) => `<sheet name="S${index}" sheetId="${index + 1}" r:id="r${index}"/>`,
  );
  const parts = sheets.map((rows, index) => [
    `xl/${paths[index]}`,
    `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  ]);
  return zipped({
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': relations('officeDocument', ['xl/workbook.xml']),
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${names.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations('worksheet', paths),
    ...Object.fromEntries(parts),
  });
}

export function xlsxRow(...cells) {
  return `<row>${cells.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`;
}

export function ods(...sheets) {
  const tables = sheets.map(
    (rows, index) => `<table:table table:name="S${index}">${rows}</table:table>`,
  );
  return zipped({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content><office:body><office:spreadsheet>${tables.join('')}</office:spreadsheet></office:body></office:document-content>`,
  });
}

export function odsCell(text, repeats = 1) {
  return `<table:table-cell table:number-columns-repeated="${repeats}"><text:p>${text}</text:p></table:table-cell>`;
}

export function odsRow(...cells) {
  return `<table:table-row>${cells.map((text) => odsCell(text)).join('')}</table:table-row>`;
}
