import { describe, expect, test } from 'vitest';
import { decide } from '../../../../shared/app/decide';
import { starterSpell } from '../../../../shared/games/edrilia/content/starters/spell-lookup';
import { withImages } from '../../../../shared/kernel/model/state';
import { rivals, SPELLS } from '../../../support/edrilia';
import { barrow, GLOW } from '../../../support/spell-law';

const KILL = { ...starterSpell('Power word kill'), level: 1 };
const stateOf = (table, name) => table.row(name).health;

function slain(more = {}) {
  const table = rivals([{ ...KILL, ...more }], [SPELLS.dispelMagic]);
  table.cast('Ilse', KILL.name, ['Guard']);
  return table;
}

describe('a death spell', () => {
  test('leaves nothing to dispel', () => {
    const table = slain();
    const { options } = table
      .offer('Mordant', 'Dispel magic')
      .fields.find(({ key }) => key === 'effect');
    expect([stateOf(table, 'Guard'), options.map(({ label }) => label)]).toEqual([
      'dead',
      ['None'],
    ]);
  });

  test('outlasts a duration on the spell, and a rest', () => {
    const table = slain({ condition: 'dead', length: 1 });
    table.next(6);
    expect(stateOf(table, 'Guard')).toBe('dead');
    table.run({ type: 'endFight' });
    table.run({ type: 'rest' });
    expect(stateOf(table, 'Guard')).toBe('dead');
  });

  test('is as final in another game', () => {
    const table = barrow([{ ...GLOW, self: false, perLevel: false, condition: 'dead' }]);
    table.cast('Mage', 'Glow', ['Foe']);
    table.roll(50);
    table.next(4);
    expect(stateOf(table, 'Foe')).toBe('dead');
  });

  test('can be ended by hand', () => {
    const table = slain();
    table.run({ type: 'endEffect', effectId: table.details('Guard').effects[0].id });
    expect(stateOf(table, 'Guard')).toBe('up');
  });

  test('can be undone', () => {
    const table = rivals([KILL]);
    const cast = {
      type: 'act',
      id: table.id('Ilse'),
      offerId: table.spellId('Ilse', KILL.name),
      values: { targets: table.ids('Guard') },
    };
    const { state, changes } = decide(table.ruleset, table.state, cast, table.rollDie).value;
    table.state = state;
    expect(stateOf(table, 'Guard')).toBe('dead');
    table.state = withImages(state, changes, 'before');
    expect(stateOf(table, 'Guard')).toBe('up');
  });
});
