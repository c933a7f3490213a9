import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readHouseRules, writeHouseRules } from '../../../electron/campaign/house-rules-file';
import { GAMES } from '../../../shared/app/registry';
import { settingFields } from '../../../shared/features/campaign/house-rules';
import { bridge } from '../../support/edge';
import { scratchPath } from '../../support/files';
import { Table } from '../../support/table';

const row = (from, to, label, more = {}) => ({ from, to, label, ...more });
const HARSH = [
  row(1, 10, 'Boom', { damage: 7, text: 'eyebrows gone' }),
  row(11, 20, 'Fizz', { spell: 'lost-free' }),
];

describe('a table', () => {
  test.each([
    [
      [row(1, 9, 'Low'), row(12, 20, 'High')],
      'There is a gap between row 1 (Low) and row 2 (High): no row covers 10–11.',
    ],
    [
      [row(10, 20, 'High'), row(1, 10, 'Low')],
      'There is an overlap between row 2 (Low) and row 1 (High).',
    ],
    [[row(2, 20, 'All')], 'The start of row 1 (All) has to be 1.'],
    [[row(1, 19, 'All')], 'The end of row 1 (All) has to be 20.'],
    [[row(20, 1, 'All')], 'The range of row 1 (All) runs backwards.'],
    [
      [row(1, 9, 'Same'), row(10, 20, 'same')],
      'Give row 1 (Same) and row 2 (same) different names.',
    ],
    [[], 'The table needs at least one row.'],
  ])('%# is refused by its rows', (mishaps, message) => {
    expect(bridge().refusal({ type: 'setHouseRules', values: { mishaps } })).toEqual({
      code: 'invalid',
      field: 'mishaps',
      message,
    });
  });

  test('that was edited applies its effects and text to later rolls', () => {
    const table = bridge();
    table.houseRules({ mishaps: HARSH });
    table.cast('Mage', 'Lance', ['Brute']);
    table.afflict('Mage', 'stunned');
    table.roll(10);
    expect([table.hp('Mage'), table.log.at(-2)]).toEqual([13, 'Boom for Mage: eyebrows gone.']);
  });
});

test.each(GAMES.map(({ ruleset }) => [ruleset.name, ruleset]))(
  '%s stores no default, and gives a reason for each',
  (_name, ruleset) => {
    const table = new Table(ruleset.id);
    const defaults = table.view.houseRules;
    table.houseRules({ loopChance: 80 });
    table.houseRules(defaults);
    expect(table.world.houseRules).toEqual({});
    expect(settingFields(ruleset).filter(({ hint }) => !hint)).toEqual([]);
  },
);

describe('a file of house rules', () => {
  function exported() {
    const table = bridge();
    table.houseRules({ mishaps: HARSH, duelZones: '7' });
    const path = scratchPath('rules.json');
    writeHouseRules(path, table.world);
    return { table, path };
  }

  test('gives another campaign exactly the same rules', () => {
    const { table, path } = exported();
    const other = new Table('adventures-edge');
    other.houseRules({ actionsPerTurn: 3 });
    const { command, summary } = readHouseRules(path, other.world);
    other.run(command);
    expect(other.view.houseRules).toEqual(table.view.houseRules);
    expect(summary).toMatch(/^Imported rules.json. Changed: .*Zones.* default: .*ctions.* Undo/);
    expect(readHouseRules(path, other.world).summary).toContain('has already');
  });

  test('is refused by a campaign of another game', () => {
    expect(() => readHouseRules(exported().path, new Table('edrilia').world)).toThrow(
      'rules.json was not imported. It holds house rules for Adventure’s Edge',
    );
  });

  const file = (more) =>
    JSON.stringify(
      { format: 'spellclock-house-rules', version: 1, ruleset: 'edrilia', rules: {}, ...more },
      null,
      1,
    );

  test('of version 1 is read after Windows has saved it', () => {
    const path = scratchPath('rules.json');
    writeFileSync(path, `\uFEFF${file({ rules: { loopChance: 75 } }).replaceAll('\n', '\r\n')}`);
    expect(readHouseRules(path, new Table('edrilia').world).command.values.loopChance).toBe(75);
  });

  test('that is missing, or is a folder, is refused in plain words', () => {
    const [path, { world }] = [scratchPath('rules.json'), new Table('edrilia')];
    expect(() => readHouseRules(path, world)).toThrow(
      'rules.json was not imported. It is not there.',
    );
    expect(() => readHouseRules(dirname(path), world)).toThrow('It is a folder.');
  });

  test.each([
    ['not json', 'is not a file of Spellclock house rules'],
    [file({ version: 2 }), 'newer Spellclock'],
    [file({ rules: { flying: true } }), 'does not know: "flying"'],
    [file({ rules: { loopChance: 900 } }), /^rules.json .*feedback loop.*"loopChance".*0 to 100/],
    [' '.repeat(2 ** 20 + 1), 'over 1 MB'],
  ])('%# is refused by name', (text, message) => {
    const path = scratchPath('rules.json');
    writeFileSync(path, text);
    expect(() => readHouseRules(path, new Table('edrilia').world)).toThrow(message);
  });
});
