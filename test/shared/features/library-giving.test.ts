import { describe, expect, test } from 'vitest';
import { GAMES, gameOf } from '../../../shared/app/registry';
import { spellListFor, spellsToGive } from '../../../shared/features/library/giving';
import { MAX_SPELLS } from '../../../shared/features/sheets/sheets';
import { creatureEntry, nameOf, spellEntry } from '../../../shared/kernel/model/entry';
import { Table } from '../../support/table';

const NOBODY = creatureEntry({ name: 'Ash' });
const numbered = (length) => Array.from({ length }, (_, index) => ({ name: `Spell ${index}` }));

describe.each(GAMES.map(({ ruleset }) => ruleset))('giving spells in $name', (ruleset) => {
  const spells = ruleset.starters.filter(({ kind }) => kind === 'spell').slice(0, 30);

  test('one command adds them all, with one line in the log', () => {
    const table = new Table(ruleset.id);
    table.add('Ash');
    const [id, lines] = [table.id('Ash'), table.log.length];
    table.run({ type: 'addSpells', id, spells: spellsToGive(ruleset, spells, NOBODY).fresh });
    expect(table.world.sheet(id).spells.map(({ name }) => name)).toEqual(spells.map(nameOf));
    expect(table.log.slice(lines)).toEqual(['30 spells are added to Ash’s sheet.']);
  });

  test('those on the sheet are skipped, in any letter case', () => {
    const name = nameOf(spells[0]);
    const to = { ...NOBODY, spells: [{ name: name.toUpperCase() }] };
    const { fresh, skipped } = spellsToGive(ruleset, spells, to);
    expect([fresh.length, skipped]).toEqual([29, [name]]);
    expect(spellListFor(ruleset, spells, to).known).toHaveLength(1);
  });
});

describe('giving spells', () => {
  const { ruleset } = gameOf('edrilia');

  test('a cleric is offered and given a spell at a cleric’s level', () => {
    const cleric = creatureEntry({ name: 'Ash', classes: [{ class: 'cleric', level: 5 }] });
    const hold = spellEntry({ name: 'Hold', level: 3, lists: 'cleric 2, wizard 3' });
    expect(spellListFor(ruleset, [hold, NOBODY], cleric).rows).toMatchObject([
      { key: 'spell/hold', detail: expect.stringContaining('Level 2') },
    ]);
    expect(spellsToGive(ruleset, [hold], cleric).fresh).toMatchObject([{ level: 2 }]);
  });

  test('a sheet can be filled, and more is refused with the number to leave out', () => {
    const to = { ...NOBODY, spells: numbered(10) };
    const give = (count) => spellsToGive(ruleset, numbered(count).map(spellEntry), to);
    expect(give(MAX_SPELLS).fresh).toHaveLength(MAX_SPELLS - 10);
    expect(() => give(623)).toThrow('A sheet holds 500 spells at most. Leave out 123.');
  });

  test('a creature is not a spell', () => {
    expect(() => spellsToGive(ruleset, [NOBODY], NOBODY)).toThrow('Only spells');
  });
});
