import { bridge, HEX, LANCE } from '../../../support/edge';
import { Table } from '../../../support/table';

const UNPICK = { name: 'Unpick', level: 2, interaction: 'dispel', instant: true };

function loseControlOf(table, spell) {
  table.cast('Mage', spell.name, ['Brute']);
  table.hurt(0, 'Mage');
  table.next(2);
  table.roll(1);
  table.roll(20);
}

export const EDGE_SCENES = {
  'adventures-edge-errant-bolt': {
    begin: bridge,
    play(table) {
      loseControlOf(table, LANCE);
      table.roll(3);
      table.answer({ values: { target: table.id('Brute') } });
    },
  },
  'adventures-edge-errant-hex': {
    begin: () => bridge([{ ...HEX, level: 5 }]),
    play(table) {
      loseControlOf(table, HEX);
      table.answer();
    },
  },
  'adventures-edge-lost-target': {
    begin: bridge,
    play(table) {
      table.cast('Mage', LANCE.name, ['Brute']);
      table.remove('Brute');
      table.next(2);
    },
  },
  'adventures-edge-dispel': {
    begin: () => bridge([UNPICK], {}, { dispelDuels: true }),
    play(table) {
      table.afflict('Mage', 'Curse', { spellLevel: 2, source: table.id('Brute') });
      table.cast('Mage', UNPICK.name);
      table.roll(15);
      table.answer({ values: { feet: 50 } });
    },
  },
  'adventures-edge-study': {
    begin: () => new Table('adventures-edge'),
    play(table) {
      table.add('Pupil', { side: 'party', casterLevel: 5, intelligence: 16 });
      table.act('Pupil', 'Write in the spell book', { name: 'Flame', level: 3, list: 'Fire' });
      table.act('Pupil', 'Learn Flame');
      table.roll(2);
    },
  },
};
