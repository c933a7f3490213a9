import { describe, expect, test } from 'vitest';
import { valuesOf } from '../../../../../shared/games/edrilia/content/spells/rows';
import { distracting, lasts } from '../../../../../shared/games/edrilia/content/spells/words';
import { starterSpell } from '../../../../../shared/games/edrilia/content/starters/spell-lookup';
import { holding } from '../../../../support/book';
import { arena } from '../../../../support/combat';
import { needed } from '../../../../support/table';

const SORCERER = { classes: [{ class: 'sorcerer', level: 9, ability: 14 }], charisma: 14 };
const innate = (name) => ({ ...starterSpell(name), class: 'innate' });

/** Ash has the spell at will, and Birch is a sorcerer with one spell-like ability. */
function againstSorcerer(spell) {
  const birchSpells = [starterSpell('Blur'), starterSpell('Displacement'), innate('Aid')];
  const spells = [{ ...spell, class: 'innate' }];
  const table = arena({ innateLevel: 9 }, SORCERER, { spells, birchSpells });
  table.cast('Ash', spell.name, ['Birch']);
  return table;
}

function hexed(lasting) {
  const row = ['Hex', 'wiz 3', 'close', {}, 'A hindrance', () => [lasts(lasting)]];
  const table = againstSorcerer(valuesOf('necromancy', row));
  table.next();
  return table;
}

describe('what stands in a caster’s way', () => {
  test('feeblemind leaves Charisma 1 and no spells', () => {
    const table = againstSorcerer(starterSpell('Feeblemind'));
    table.roll(2);
    table.next();
    expect(table.offer('Birch', 'Blur').blocked).toBe('Cannot cast: Feeblemind');
    expect(table.offer('Birch', 'Aid').blocked).toBeNull();
  });

  test('touch of idiocy bars the spells that the score no longer reaches', () => {
    const table = againstSorcerer(starterSpell('Touch of idiocy'));
    table.roll(19);
    table.roll(2);
    table.next();
    expect(table.offer('Birch', 'Displacement').blocked).toBe('Needs Charisma 13, and has 12');
    expect(table.offer('Birch', 'Blur').blocked).toBeNull();
  });

  test('a chance of arcane failure loses a spell', () => {
    const table = hexed({ lends: [{ spellFailure: { percent: 35, isArcane: true } }, 'clumsy'] });
    table.cast('Birch', 'Blur', ['Birch']);
    expect(needed(table.asked)).toBe(36);
    table.roll(35);
    expect(table.effects('Birch')).toEqual(['Hex']);
  });

  test('and spares a spell-like ability', () => {
    const table = hexed({ lends: [{ spellFailure: { percent: 35, isArcane: true } }, 'clumsy'] });
    table.cast('Birch', 'Aid', ['Birch']);
    expect(table.title).toMatch(/^Temporary hit points/);
  });

  test.each([
    [20, 22],
    [undefined, 15],
  ])('a distraction of DC %s asks %i of a spell of level 2', (dc, total) => {
    const table = hexed(distracting(dc));
    table.cast('Birch', 'Blur', ['Birch']);
    expect(needed(table.asked)).toBe(total);
  });
});

describe('concentration', () => {
  const imagining = (name) => {
    const table = arena({ innateLevel: 5 }, {}, { spells: [innate(name), innate('Blur')] });
    table.cast('Ash', name, []);
    table.next(6);
    return table;
  };

  test('a silent image goes as its caster stops', () => {
    const table = imagining('Silent image');
    expect(table.effects('Ash')).toEqual(['Concentrating on Silent image', 'Silent image']);
    table.act('Ash', 'Stop concentrating');
    expect(table.effects('Ash')).toEqual([]);
  });

  test('a minor image outlasts the next spell by 2 rounds', () => {
    const table = imagining('Minor image');
    table.cast('Ash', 'Blur', ['Ash']);
    table.next(3);
    expect(table.effects('Ash')).toEqual(['Minor image', 'Blur']);
    table.next();
    expect(table.effects('Ash')).toEqual(['Blur']);
  });

  test('it ends on a caster who cannot act', () => {
    const table = imagining('Silent image');
    table.afflict('Ash', 'Stunned');
    expect(table.effects('Ash')).toEqual(['Stunned']);
  });

  test('a wound tests it', () => {
    const table = imagining('Silent image');
    table.harm('damage', 7, 'Ash');
    expect(needed(table.asked)).toBe(18);
    table.total(17);
    expect(table.effects('Ash')).toEqual([]);
  });

  test('the rounds of rage run from when it stops', () => {
    const table = holding('Rage', 3);
    table.cast('Ash', 'Rage', ['Birch']);
    table.next(10);
    table.act('Ash', 'Stop concentrating');
    table.next(5);
    expect(table.effects('Birch')).toEqual(['Rage']);
    table.next();
    expect(table.effects('Birch')).toEqual([]);
  });
});
