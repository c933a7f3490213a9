import { describe, expect, test } from 'vitest';
import { holding, reportOn } from '../../../../support/book';

describe('pyrotechnics, on a creature with spell resistance', () => {
  function casting(form) {
    const table = holding('Pyrotechnics', 5, { defences: 'SR 20' });
    table.cast('Ash', 'Pyrotechnics', ['Birch']);
    table.choose(form);
    return table;
  }

  test('has to pass it as fireworks', () => {
    expect(casting('Fireworks').title).toBe('Spell resistance against Pyrotechnics');
  });

  test('ignores it as smoke', () => {
    expect(casting('Smoke cloud').title).toBe('Fortitude save against Pyrotechnics');
  });
});

test('horrid wilting picks its targets, so a swarm takes nothing', () => {
  const table = holding('Horrid wilting', 15, { creatureType: 'N Tiny animal (swarm)' });
  table.cast('Ash', 'Horrid wilting', ['Birch']);
  expect([table.title, table.lost('Birch')]).toEqual([null, 0]);
});

test('holy sword’s circle keeps off the control of the evil', () => {
  const table = holding('Holy sword', 10);
  table.cast('Ash', 'Holy sword', ['Ash']);
  while (table.open) table.answer();
  const circle = table.details('Ash').effects.find(({ name }) => name === 'Holy sword’s circle');
  expect(circle.detail).toMatch(/summoned evil creatures cannot touch it.*control/);
});

test('a report leaves out a mishap, and has the book’s type of bonus', () => {
  expect(reportOn('Teleport', 10).damage).toEqual([]);
  expect(reportOn('Magic vestment', 8).bonuses).toEqual([
    { stat: 'defense', type: 'enhancement', value: 2 },
  ]);
});
