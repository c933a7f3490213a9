import { duelling, pushOrb, rivals, SPELLS } from '../../../support/edrilia';
import { Table } from '../../../support/table';

export const EDRILIA_SCENES = {
  'edrilia-orb': {
    begin: duelling,
    play(table) {
      pushOrb(table, 'right', 3);
      table.answer();
      table.answer({ values: { clear: 5 } });
      table.answer();
    },
  },
  'edrilia-dispel': {
    begin: () => rivals([SPELLS.dispelMagic]),
    play(table) {
      table.act('Ilse', 'Ready a counterspell', { opponent: table.id('Mordant') });
      table.next();
      table.cast('Mordant', 'Lightning bolt', ['Ilse']);
      table.choose('Dispel it unseen');
      table.answer();
    },
  },
  'edrilia-grapple': {
    begin: () => rivals([SPELLS.summonMonster]),
    play(table) {
      table.cast('Ilse', SPELLS.summonMonster.name);
      table.afflict('Ilse', 'grappled');
      table.answer({ values: { cmb: 6 } });
    },
  },
  'edrilia-school-slot': {
    begin: () => new Table('edrilia'),
    play(table) {
      const classes = [{ class: 'wizard', level: 5, ability: 16, bonusSlots: true }];
      table.add('Sage', { side: 'party', classes }, [SPELLS.mageArmor]);
      table.act('Sage', 'Prepare spells', { slot1: table.spellId('Sage', 'Mage armor') });
      table.cast('Sage', 'Mage armor', ['Sage']);
    },
  },
  'edrilia-daily-dispel': {
    begin: () => rivals([{ ...SPELLS.dispelMagic, uses: 2 }]),
    play(table) {
      table.afflict('Guard', 'Curse', { spellLevel: 2, source: table.id('Mordant') });
      table.cast('Ilse', SPELLS.dispelMagic.name);
    },
  },
  'edrilia-stepping-in': {
    begin: rivals,
    play(table) {
      table.act('Ilse', 'Wait');
      table.cast('Mordant', 'Lightning bolt', ['Guard'], { held: true });
      table.act('Ilse', 'Act now');
    },
  },
};
