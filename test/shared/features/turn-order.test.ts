import { describe, expect, test } from 'vitest';
import { gameOf, GAMES, playSample } from '../../../shared/app/registry';
import { bridge } from '../../support/edge';
import { duelling } from '../../support/edrilia';
import { restart } from '../../support/files';
import { fourInOrder, Table } from '../../support/table';

function move(table, name, side, other) {
  table.run({ type: 'move', id: table.id(name), side, otherId: table.id(other) });
}

function turns(table, count) {
  return Array.from({ length: count }, () => (table.next(), `${table.round} ${table.active}`));
}

describe('initiative', () => {
  test('ties go to the higher modifier, then to a stored roll-off', () => {
    const rollOffs = [90, 10, 60];
    const table = new Table('edrilia', () => rollOffs.shift());
    table.add('Lucky');
    table.add('Quick', { initiativeBonus: 3 });
    table.add('Middling');
    table.start({ Lucky: 12, Quick: 12, Middling: 12 });
    expect(table.order).toEqual(['Quick', 'Lucky', 'Middling']);
  });

  test.each([
    [true, 1],
    [false, 3],
  ])('copies share a roll: %s', (shareInitiative, rolls) => {
    const table = new Table('edrilia');
    table.run({ type: 'addCombatants', from: 'Goblin', values: { count: 3, shareInitiative } });
    table.run({ type: 'startFight' });
    expect(table.question.rolls).toHaveLength(rolls);
    table.roll(10, ...Array(rolls - 1).fill(10));
    expect(table.view.rows.map(({ initiative }) => initiative)).toEqual([16, 16, 16]);
  });

  test('a hazard takes turns and no damage', () => {
    const table = fourInOrder();
    table.run({ type: 'addCombatants', kind: 'hazard', values: { name: 'Roof' } });
    table.roll(18);
    expect(turns(table, 2)).toEqual(['1 Roof', '1 Birch']);
    expect(() => table.hurt(3, 'Roof')).toThrow('Roof has no hit points.');
  });
});

describe('the turn', () => {
  test('! stays with its combatant when others are added, removed or moved', () => {
    const table = fourInOrder();
    table.next(2);
    table.add('Elm');
    table.roll(20);
    table.remove('Ash');
    move(table, 'Dell', 'before', 'Birch');
    expect([table.active, table.round]).toEqual(['Cedar', 1]);
    expect(table.order).toEqual(['Elm', 'Dell', 'Birch', 'Cedar']);
  });

  test('! advances once when the active combatant is removed', () => {
    const table = fourInOrder();
    table.remove('Ash');
    expect([table.active, table.round]).toEqual(['Birch', 1]);
    table.remove('Birch', 'Cedar');
    expect([table.active, table.round]).toEqual(['Dell', 1]);
  });

  test('! goes to the next round when the last is removed', () => {
    const table = fourInOrder();
    table.next(3);
    table.remove('Dell');
    expect([table.active, table.round]).toEqual(['Ash', 2]);
  });

  test('! is not started again by reordering: no tick, no preparation, no duel roll', () => {
    const reorder = (table, name, other) => {
      move(table, name, 'after', other);
      table.run({ type: 'setInitiative', id: table.id(name), initiative: 30 });
    };
    const timed = fourInOrder();
    timed.afflict('Birch', 'prone', { length: 1 });
    reorder(timed, 'Ash', 'Dell');
    expect(timed.chips('Birch')).toEqual(['Prone · 1 round']);

    const preparing = bridge();
    preparing.cast('Mage', 'Lance', ['Brute']);
    reorder(preparing, 'Mage', 'Brute');
    expect(preparing.chips('Mage')).toContain('Lance 1/3');

    const duel = duelling();
    reorder(duel, 'Mordant', 'Guard');
    expect([duel.question, duel.duel.pushes]).toEqual([null, []]);
  });

  test('comes once a round to someone who is moved down after acting', () => {
    const table = fourInOrder();
    table.next();
    move(table, 'Ash', 'after', 'Cedar');
    expect(turns(table, 3)).toEqual(['1 Cedar', '1 Dell', '2 Birch']);
  });

  test('! keeps a manual order among ties through deaths, additions and restarts', () => {
    const table = new Table('edrilia');
    for (const [name, initiativeBonus] of [
      ['Fast', 5],
      ['Even', 3],
      ['Slow', 0],
    ])
      table.add(name, { initiativeBonus });
    table.start({ Fast: 12, Even: 12, Slow: 12 });
    move(table, 'Slow', 'before', 'Fast');
    table.hurt(99, 'Even');
    table.add('Late', { initiativeBonus: -1 });
    table.roll(13);
    restart(table);
    expect(table.order).toEqual(['Slow', 'Fast', 'Even', 'Late']);
  });

  test('! skips the dead, also at the top of the round, and runs their timers', () => {
    const table = fourInOrder();
    table.afflict('Dell', 'shaken', { length: 1 });
    table.hurt(99, 'Ash', 'Cedar');
    expect(turns(table, 2)).toEqual(['1 Birch', '1 Dell']);
    expect(table.effects('Dell')).toEqual(['Shaken']);
    expect(turns(table, 1)).toEqual(['2 Birch']);
    expect(table.effects('Dell')).toEqual([]);
  });

  test('! comes to the dying', () => {
    const table = fourInOrder();
    table.hurt(22, 'Birch');
    table.next();
    expect([table.active, table.title]).toEqual(['Birch', 'Birch is dying']);
  });

  test('stops at the top of the round when everyone is dead', () => {
    const table = fourInOrder();
    table.hurt(99, ...table.order);
    expect(turns(table, 2)).toEqual(['2 undefined', '3 undefined']);
  });
});

describe('delay', () => {
  test('waits visibly, comes back on a later count and keeps it', () => {
    const table = fourInOrder();
    table.act('Ash', 'Wait');
    expect([table.active, table.chips('Ash')]).toEqual(['Birch', ['Waiting']]);
    table.next();
    table.act('Ash', 'Act now');
    expect([table.active, table.row('Ash').initiative]).toEqual(['Ash', 10]);
    expect(turns(table, 4)).toEqual(['1 Dell', '2 Birch', '2 Cedar', '2 Ash']);
  });

  test('gives one tick a round, however long the wait', () => {
    const table = bridge([{ name: 'Vast', level: 10 }], { casterLevel: 10, intelligence: 30 });
    table.cast('Mage', 'Vast');
    table.act('Mage', 'Wait');
    table.act('Mage', 'Act now');
    expect(table.chips('Mage')).toContain('Vast 1/5');
    table.act('Mage', 'Wait');
    table.next();
    table.act('Mage', 'Act now');
    expect([table.round, table.chips('Mage')[0]]).toEqual([3, 'Vast 3/5']);
  });
});

describe('ready', () => {
  test('moves just ahead of its trigger, who keeps the turn', () => {
    const table = fourInOrder();
    table.act('Ash', 'Ready an action', { trigger: 'the door opens' });
    expect(table.chips('Ash')).toEqual(['Readied: the door opens']);
    table.next(2);
    table.act('Ash', 'Take the readied action');
    expect([table.active, table.order]).toEqual(['Cedar', ['Birch', 'Ash', 'Cedar', 'Dell']]);
  });

  test('taken in the next round is that round’s turn', () => {
    const table = fourInOrder();
    table.next(3);
    table.act('Dell', 'Ready an action');
    table.next();
    table.act('Dell', 'Take the readied action');
    expect(turns(table, 3)).toEqual(['2 Birch', '2 Cedar', '3 Dell']);
  });

  test('lapses on the next turn', () => {
    const table = fourInOrder();
    table.act('Ash', 'Ready an action');
    table.next(4);
    expect(table.chips('Ash')).toEqual([]);
  });
});

test('! copies keep their numbers after a removal and a restart', () => {
  const table = new Table('edrilia');
  table.run({ type: 'addCombatants', from: 'Goblin', values: { count: 4 } });
  table.remove('Goblin 1', 'Goblin 4');
  restart(table);
  table.run({ type: 'addCombatants', from: 'Goblin', values: {} });
  expect(table.order).toEqual(['Goblin 2', 'Goblin 3', 'Goblin 5']);
});

describe('a corrected count', () => {
  const setCount = (table, name, initiative) =>
    table.run({ type: 'setInitiative', id: table.id(name), initiative });

  test.each([
    ['typed', (table) => setCount(table, 'Birch', 1)],
    ['dragged', (table) => move(table, 'Birch', 'after', 'Dell')],
  ])('! %s for whoever is up costs nobody a turn', (_how, correct) => {
    const table = fourInOrder();
    table.next();
    correct(table);
    expect([table.active, table.view.nextId]).toEqual(['Birch', table.id('Cedar')]);
    expect(turns(table, 6)).toEqual(['1 Cedar', '1 Dell', '2 Ash', '2 Cedar', '2 Dell', '2 Birch']);
  });

  test('! above the round’s own lets someone who has not acted go next', () => {
    const table = fourInOrder();
    table.next();
    setCount(table, 'Dell', 30);
    expect(table.seen.rows.find(({ turn }) => turn === 'next').name).toBe('Dell');
    expect(turns(table, 4)).toEqual(['1 Dell', '1 Cedar', '2 Dell', '2 Ash']);
  });

  test('! leaves a timer on the count where it began', () => {
    const table = fourInOrder();
    table.next();
    table.afflict('Dell', 'prone', { length: 1 });
    setCount(table, 'Birch', 1);
    expect(table.view.spellClock.lanes[0].text).toBe('Prone ends in round 2 on 15');
    table.next(3);
    expect([table.active, table.effects('Dell')]).toEqual(['Ash', ['Prone']]);
    table.next();
    expect([table.active, table.effects('Dell')]).toEqual(['Cedar', []]);
  });

  test('for a newcomer who had missed the round lets them into it', () => {
    const table = fourInOrder();
    table.next();
    table.add('Elm');
    table.roll(18);
    expect(table.view.nextId).toBe(table.id('Cedar'));
    setCount(table, 'Elm', 8);
    expect(turns(table, 3)).toEqual(['1 Cedar', '1 Elm', '1 Dell']);
  });
});

describe('a second fight in one encounter', () => {
  test('asks the living for initiative again, but for a count that was typed since', () => {
    const table = fourInOrder();
    table.hurt(99, 'Dell');
    table.run({ type: 'endFight' });
    table.start({ Birch: 15 });
    expect(table.question.rolls.map(({ label }) => label)).toEqual(['Ash', 'Cedar']);
    table.roll(1, 20);
    expect([table.active, ...turns(table, 3)]).toEqual(['Cedar', '1 Birch', '1 Ash', '2 Cedar']);
  });
});

describe.each(GAMES.map(({ ruleset }) => [ruleset.name, ruleset.id]))(
  'a readied spell in %s',
  (_name, id) => {
    function sampleCaster() {
      const table = new Table(id);
      table.state = playSample(gameOf(id)).state;
      const isCastable = ({ kind, blocked }) => kind === 'spell' && !blocked;
      const offers = () => table.details(table.active).offers;
      const takesTheTurn = (offer) => {
        const trial = Object.assign(new Table(id), { state: table.state });
        trial.act(table.active, 'Ready an action');
        return trial.offer(table.active, offer.label).blocked;
      };
      while (!offers().some(isCastable)) {
        table.next();
        while (table.open) table.cancel();
      }
      return {
        table,
        name: table.active,
        spell: offers().filter(isCastable).find(takesTheTurn).label,
      };
    }

    test('is barred until the readied action is taken, and then allowed once', () => {
      const { table, name, spell } = sampleCaster();
      table.act(name, 'Ready an action');
      table.next();
      while (table.open) table.cancel();
      expect(table.offer(name, spell).blocked).toContain('press R to take it first');
      table.act(name, 'Take the readied action');
      expect(table.offer(name, spell).blocked).toBeNull();
      table.cast(name, spell);
      while (table.open) table.cancel();
      expect(table.offer(name, spell).blocked).not.toBeNull();
    });

    test('cannot follow a spell in one turn without a warning', () => {
      const { table, name, spell } = sampleCaster();
      table.cast(name, spell);
      while (table.open) table.cancel();
      expect(table.offer(name, 'Ready an action').blocked).toBe('This turn’s action is used');
    });
  },
);
