import { holding } from '../../../support/book';
import { arena } from '../../../support/combat';
import { duelling, pushOrb, rivals, sorcerer, SPELLS } from '../../../support/edrilia';
import { field } from '../../../support/field';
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
  'edrilia-prepared': {
    begin: () => new Table('edrilia'),
    play(table) {
      const classes = [{ class: 'wizard', level: 5, ability: 16 }];
      table.add('Sage', { side: 'party', classes }, [SPELLS.mageArmor]);
      const [id, spellId] = [table.id('Sage'), table.spellId('Sage', 'Mage armor')];
      table.act('Sage', 'Prepare spells', { [spellId]: 1 });
      table.run({ type: 'saveSpell', id, spellId, values: { ...SPELLS.mageArmor, level: 2 } });
      table.run({ type: 'rest' });
    },
  },
  'edrilia-abilities': {
    begin: () =>
      arena(
        {
          hitDice: '12d12',
          abilities: [
            'smite evil 2/day (+3 attack and AC, +7 damage)',
            'frightful presence (120 ft., DC 18)',
            'breath weapon (30-ft. cone, 8d6 fire damage, Reflex DC 20 for half, usable every 1d4 rounds)',
            'Howl (1/fight): the pack answers',
          ].join('\n'),
        },
        {
          characterLevel: 7,
          creatureType: 'CE Medium humanoid',
          defences: 'regeneration 5 (fire)',
        },
      ),
    play(table) {
      table.use('Ash', 'Smite evil', ['Birch']);
      table.next(2);
      table.use('Ash', 'Howl');
      table.next(2);
      table.use('Ash', 'Frightful presence', ['Birch']);
      table.roll(20);
      table.next(2);
      table.use('Ash', 'Breath weapon', ['Birch'], { recharge: 2 });
      table.roll(2);
      table.total(20);
    },
  },
  'edrilia-poison': {
    begin: () =>
      arena({
        melee: 'bite +5 (1d6 plus poison)',
        abilities:
          'Poison: Bite—injury; save Fort DC 14; frequency 1/round for 4 rounds; effect 1d2 Str; cure 2 consecutive saves',
      }),
    play(table) {
      table.hurt(100, 'Ash');
      table.attack('Ash', 'Bite', 'Birch');
      for (const face of [15, 2, 2, 2]) table.roll(face);
      table.next();
      table.roll(19);
    },
  },
  'edrilia-pin': {
    begin: () => arena({ melee: 'bite +10 (1d8 plus grab)', cmb: '+15' }),
    play(table) {
      table.attack('Ash', 'Bite', 'Birch');
      for (const face of [10, 1, 10]) table.roll(face);
      table.next(2);
      table.choose('Pin');
      table.roll(10);
    },
  },
  'edrilia-openings': {
    begin: () =>
      field('...AO', {
        Ash: { ...sorcerer(5), ranged: 'bow +5 (1d8)', spells: [SPELLS.mageArmor] },
      }),
    play(table) {
      const isStruckAt = () => {
        table.choose('Attack');
        table.roll(1);
      };
      table.cast('Ash', 'Mage armor', ['Ash']);
      isStruckAt();
      table.next(2);
      table.attack('Ash', 'Bow', 'Orc');
      isStruckAt();
      table.roll(1);
      table.next(2);
      table.walk('Ash', 0, 0);
      isStruckAt();
    },
  },
  'edrilia-standing-up': {
    begin: () => field('...AO', { Ash: sorcerer(5) }),
    play(table) {
      table.afflict('Ash', 'prone');
      table.act('Ash', 'Stand up');
      table.choose('Attack');
      table.roll(1);
    },
  },
  'edrilia-area': {
    begin: () => holding('Fog cloud', 3),
    play(table) {
      table.cast('Ash', 'Fog cloud', ['Birch']);
      table.act('Ash', 'Who is in Fog cloud', { targets: [] });
    },
  },
  'edrilia-flame-blade': {
    begin: () => holding('Flame blade', 3),
    play: (table) => table.cast('Ash', 'Flame blade'),
  },
  'edrilia-images': {
    begin: () => holding('Mirror image', 3, { melee: '2 claws +10 (1d4)' }),
    play(table) {
      table.cast('Ash', 'Mirror image');
      table.roll(2);
      table.next();
      table.attack('Birch', 'Full attack: 2 claws', 'Ash');
      table.roll(15, 15);
      table.roll(1, 1);
      table.roll(1);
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
