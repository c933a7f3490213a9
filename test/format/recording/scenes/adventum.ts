import { Table } from '../../../support/table';

const CROOKED_ZAP = {
  name: 'Zap',
  range: 'sight',
  parts: [{ name: 'Spark', does: 'damage', dice: '6' }],
  quirks: [{ label: 'Misdirection', does: 'misdirect' }],
};

function workshop() {
  const table = new Table('adventum');
  table.add('Witch', { side: 'party', maxHp: 20, clever: 4, xp: 7 }, [CROOKED_ZAP]);
  table.add('Ogre', { maxHp: 30 });
  table.add('Imp', { maxHp: 20 });
  return table;
}

function craftWard(table) {
  table.act('Witch', 'Extract an effect', {
    name: 'Shell',
    tier: 4,
    does: 'ward',
    dice: '1d6',
  });
  table.act('Witch', 'Craft a spell', { name: 'Ward', range: 'sight', effects: ['0'] });
}

export const ADVENTUM_SCENES = {
  'adventum-misdirection': {
    begin: workshop,
    play(table) {
      for (let casts = 0; casts < 2; casts += 1) {
        table.cast('Witch', CROOKED_ZAP.name, ['Ogre']);
        table.roll(15);
      }
    },
  },
  'adventum-flaw': {
    begin: workshop,
    play(table) {
      craftWard(table);
      table.roll(15);
      table.choose('Reduced');
    },
  },
  'adventum-quirk': {
    begin: workshop,
    play(table) {
      craftWard(table);
      table.answer({ rolls: [{ outcome: 'snag' }] });
      table.choose('Quirky');
    },
  },
};
