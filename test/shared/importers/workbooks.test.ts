import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_UNPACKED_BYTES } from '../../../shared/importers/common/limits';
import { planForWorkbook, printed } from '../../support/imports';
import { ods, odsCell, odsRow, xlsx, xlsxRow } from '../../support/workbooks';

// LibreOffice saved both. They have a page of notes, a merged title, grouped rows and a comment.
describe.each(['xlsx', 'ods'])('an .%s file', (extension) => {
  const path = `test/fixtures/imports/workbooks/marsh.${extension}`;
  const bytes = readFileSync(path);

  test('gives values, whatever format or formula shows them', async () => {
    const { entries } = await planForWorkbook(bytes);
    expect(entries.filter(({ kind }) => kind === 'creature')).toMatchObject([
      { values: { name: 'Mire Rat', cr: '1/3', maxHp: 8, ac: 12, initiativeBonus: -1 } },
      { values: { name: 'Reed Imp', cr: '1/6', maxHp: 3, ac: 3, initiativeBonus: 3 } },
      { values: { name: 'Bog Troll & Söhne', cr: '7', maxHp: 1200, ac: 21 } },
      { values: { name: 'Fen Adept', cr: '4', maxHp: 32 } },
    ]);
  });

  test('gives a creature the spells of another sheet', async () => {
    const { rows } = (await planForWorkbook(bytes)).preview;
    expect(rows.find(({ name }) => name === 'Fen Adept').casts).toEqual([
      'Ember Lance (level 2): 3d6+10 damage, Reflex DC 12 half, close range',
      expect.stringMatching(/^Magic missile \(level 1\): 3 missiles, 1d4\+1 force/),
    ]);
  });

  test('has its notes, its date and its failed formula named', async () => {
    expect((await planForWorkbook(bytes)).preview.warnings).toEqual([
      expect.stringMatching(/^Sheet “Notes”: it is left out/),
      expect.stringMatching(/^Sheet “Creatures”: Row 4 .*“2026-01-03” is the date/),
      expect.stringMatching(/^Sheet “Creatures”: Row 7 .*“#DIV\/0!” is not understood as AC/),
    ]);
  });

  test('is printed by `spellclock read`', async () => {
    const { creatures, spells } = await printed(path);
    expect([creatures.length, spells.length]).toEqual([4, 1]);
  });

  test('is refused when cut short', async () => {
    expect((await planForWorkbook(bytes.subarray(0, 4000))).preview.problem).toContain('damaged');
  });

  test('is read or refused with any byte changed', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
        const { rows, problem } = (await planForWorkbook(bytes.with(at, byte))).preview;
        expect(rows.length > 0).toBe(problem === null);
      }),
      { numRuns: 40 },
    );
  });
});

test('cells and rows that have only a format count for nothing', async () => {
  const blank = (_, index) => `<row r="${index + 3}"><c r="XFD${index + 3}" s="1"/></row>`;
  const blanks = Array.from({ length: 60_000 }, blank).join('');
  const padding = `<table:table-row table:number-rows-repeated="1048574">${odsCell('', 16_384)}</table:table-row>`;
  for (const bytes of [
    xlsx(xlsxRow('Name', 'HP') + xlsxRow('Wisp', 4) + blanks),
    ods(odsRow('Name', 'HP') + odsRow('Wisp', 4) + padding),
  ])
    expect((await planForWorkbook(bytes)).entries).toMatchObject([{ values: { maxHp: 4 } }]);
});

/** Makes the archive's directory say that every part unpacks to 100 bytes. */
function understated(archive) {
  const bytes = Buffer.from(archive);
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;)
    bytes.writeUInt32LE(100, at + 24);
  return bytes;
}

const repeated = (rows, columns) =>
  `<table:table-row table:number-rows-repeated="${rows}">${odsCell('x', columns)}</table:table-row>`;
const bomb = () => xlsx(' '.repeat(MAX_UNPACKED_BYTES + 1));
const sheets = (row) => Array.from({ length: 51 }, () => row);
const farRow = (_, index) => `<row r="${index + 1}"><c r="XFD${index + 1}"><v>1</v></c></row>`;

test.each([
  ['an .xlsx that unpacks to too much', bomb, '100 MB'],
  ['an .xlsx that hides its size', () => understated(bomb()), '100 MB'],
  ['a long .xlsx', () => xlsx(xlsxRow('A', 3).repeat(400_000)), '50,000 rows'],
  ['a wide .xlsx', () => xlsx(Array.from({ length: 40_000 }, farRow).join('')), '500 columns'],
  ['a full .xlsx', () => xlsx(`<row>${'<c><v>1</v></c>'.repeat(2e6)}</row>`), '1,000,000 cells'],
  ['an .xlsx of many sheets', () => xlsx(...sheets(xlsxRow('A'))), '50 sheets'],
  ['a long .ods', () => ods(odsRow('A').repeat(200_000)), '50,000 rows'],
  ['an .ods that repeats a row', () => ods(repeated(1e6, 1)), '50,000 rows'],
  ['an .ods that repeats a cell', () => ods(repeated(1, 1e9)), '500 columns'],
  ['an .ods that repeats both', () => ods(repeated(50_000, 500)), '1,000,000 cells'],
  ['an .ods of many sheets', () => ods(...sheets(odsRow('A'))), '50 sheets'],
])('%s is refused quickly', async (_what, make, limit) => {
  const bytes = make();
  // Time on the processor, which other tests on a busy machine do not stretch.
  const before = process.cpuUsage();
  expect((await planForWorkbook(bytes)).preview.problem).toContain(limit);
  expect(process.cpuUsage(before).user / 1e6).toBeLessThan(4);
});
