import { barrow, BOLT, CHARM, GLOW, rollTotal } from '../../../support/spell-law';

const decideOn = (table, outcome) => table.answer({ rolls: [{ outcome }] });

function parried(outcome) {
  return {
    begin: () => barrow([CHARM], {}, { channeling: 10, pp: 10 }),
    play(table) {
      table.cast('Mage', CHARM.name, ['Foe']);
      table.roll(50);
      table.choose('Parry');
      decideOn(table, outcome);
    },
  };
}

export const SPELL_LAW_SCENES = {
  'spell-law-redirect': parried('redirect'),
  'spell-law-failed-parry': parried('fail-stun'),
  'spell-law-media': {
    begin: () => barrow([BOLT]),
    play(table) {
      table.cast('Mage', BOLT.name, ['Foe'], {
        media: [{ medium: 'wall' }, { medium: 'creature' }],
      });
      table.roll(50);
      decideOn(table, 'pass');
    },
  },
  'spell-law-lost-target': {
    begin: () => barrow([{ ...BOLT, level: 6 }]),
    play(table) {
      table.cast('Mage', BOLT.name, ['Foe']);
      table.afflict('Foe', 'dead');
      table.next();
    },
  },
  'spell-law-late-target': {
    begin: () => barrow([CHARM]),
    play(table) {
      table.cast('Mage', CHARM.name, ['Foe']);
      table.roll(1);
      rollTotal(table, 20);
      table.afflict('Foe', 'dead');
      table.next();
    },
  },
  'spell-law-stuns': {
    begin: () => barrow([BOLT]),
    play(table) {
      table.afflict('Foe', 'stunned', { length: 2 });
      table.cast('Mage', BOLT.name, ['Foe']);
      table.roll(50);
      table.choose('Hit', { stun: 3 });
    },
  },
  'spell-law-maneuver': {
    begin: () => barrow([GLOW], { masteries: [{ skill: 'flourish' }] }),
    play(table) {
      table.act('Mage', 'Use a mastery');
      decideOn(table, 'fumble');
    },
  },
  'spell-law-phobia': {
    begin: () => barrow([CHARM], { realm: 'mentalism' }),
    play(table) {
      table.cast('Mage', CHARM.name, ['Foe']);
      table.roll(1);
      rollTotal(table, 230);
      table.answer();
      table.run({ type: 'endFight' });
      table.act('Mage', 'Have therapy');
    },
  },
  'spell-law-mastery': {
    begin: () => barrow([GLOW], { masteries: [{ skill: 'flourish' }] }),
    play(table) {
      table.run({ type: 'endFight' });
      table.cast('Mage', GLOW.name, [], { mastery: '0' });
    },
  },
};
