import type { Sample, SampleScript } from '../../../features/samples/sample';
import { SPELLS } from './starters/spells';

function addCast(script: SampleScript): void {
  const side = 'party';
  script.add(
    'Orla',
    {
      side,
      maxHp: 24,
      casterLevel: 6,
      intelligence: 20,
      defense: 12,
      magic: 8,
      spellcraft: 6,
      spellAttack: 9,
      discipline: 7,
      luck: 2,
      initiativeBonus: 2,
      melee: 'staff +2 (1d6)',
    },
    [SPELLS.cinder, SPELLS.flinch, SPELLS.hush, SPELLS.slate, SPELLS.unpick, SPELLS.lance],
  );
  script.add(
    'Tobren',
    {
      side,
      maxHp: 26,
      casterLevel: 4,
      intelligence: 16,
      defense: 13,
      magic: 6,
      spellcraft: 4,
      spellAttack: 6,
      meleeAttack: 3,
      discipline: 6,
      luck: 1,
      melee: 'mace +3 (1d6+1)',
    },
    [SPELLS.knit, SPELLS.grasp, SPELLS.briars, SPELLS.unpick],
  );
  script.add('Hask', {
    side,
    calling: 'fighter',
    casterLevel: 5,
    maxHp: 40,
    intelligence: 10,
    defense: 16,
    magic: 0,
    spellcraft: 0,
    meleeAttack: 9,
    armour: 3,
    melee: 'longsword +9 (1d8+4)',
    ranged: 'javelin +6 (1d6+4)',
    discipline: 4,
    initiativeBonus: 1,
  });
  script.add(
    'Wren',
    {
      side,
      calling: 'rogue',
      casterLevel: 5,
      maxHp: 27,
      intelligence: 13,
      defense: 15,
      magic: 2,
      spellcraft: 2,
      spellAttack: 3,
      meleeAttack: 6,
      armour: 1,
      melee: '2 daggers +6 (1d4+2)',
      ranged: 'short bow +8 (1d6+1)',
      luck: 5,
      initiativeBonus: 4,
    },
    [SPELLS.cinder, SPELLS.knit],
  );
  script.add(
    'The Ash Abbot',
    {
      maxHp: 38,
      casterLevel: 7,
      intelligence: 22,
      defense: 12,
      magic: 9,
      spellcraft: 7,
      spellAttack: 10,
      discipline: 6,
      melee: 'censer +4 (1d6+1)',
      notes: 'Means to burn the bridge with everyone on it.',
    },
    [SPELLS.cinder, SPELLS.hush, SPELLS.slate, SPELLS.toll, SPELLS.pyre],
  );
  script.run({ type: 'addCombatants', from: 'Bandit', values: { count: 2 } });
  script.add('Reed Archer', {
    hidden: true,
    calling: 'rogue',
    casterLevel: 3,
    maxHp: 14,
    defense: 14,
    magic: 0,
    spellcraft: 0,
    ranged: 'longbow +6 (1d8+1)',
    notes: 'Lies in a punt under the third arch.',
  });
}

export const sample: Sample = {
  name: 'The Toll at Cinder Bridge',
  guide: [
    'The Ash Abbot is two actions into Walking Pyre. Hask is up: press Longsword, choose the Abbot and roll. Type 15 to be sure of a hit.',
    'Press N. The Abbot’s Discipline check comes up by itself. Type 4 to see it fail.',
    'Type any face on the mishap table. Ctrl+Z takes it back, so try 19 and 20 too.',
  ],
  play(script) {
    script.run({
      type: 'renameEncounter',
      id: script.world.campaign.encounterId,
      name: 'On the bridge',
    });
    addCast(script);
    script.cast('The Ash Abbot', 'Slate Skin');
    script.start({
      Wren: 20,
      Hask: 17,
      'The Ash Abbot': 15,
      Orla: 13,
      'Bandit 1': 10,
      'Bandit 2': 10,
      Tobren: 8,
      'Reed Archer': 5,
    });
    script.next(2);
    script.cast('The Ash Abbot', 'Walking Pyre', ['Hask']);
    script.next(2);
    script.hurt(4, 'Hask');
    script.next(4);
    script.hurt(6, 'Bandit 2');
    script.next(3);
    script.cast('Orla', 'Storm Lance', ['The Ash Abbot']);
    script.next(6);
  },
};
