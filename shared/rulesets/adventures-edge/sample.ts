import type { Values } from '../../forms/field';
import type { Sample, Script } from '../../play/script';

function spell(
  name: string,
  level: number,
  delivery: string,
  summary: string,
  more: Values = {},
): Values {
  return { name, level, delivery, summary, ...more };
}

const SPELLS = {
  cinder: spell('Cinder Dart', 1, 'directed', 'A coal flicked hard', { amount: '1d6' }),
  knit: spell('Knit', 1, 'touch', 'Draws a cut shut', { amount: '1d6+1', amountKind: 'healing' }),
  flinch: spell('Flinch Ward', 1, 'self', 'A reflex of hard air', {
    instant: true,
    length: 1,
    bonuses: [{ stat: 'defense', value: 3, type: 'shield' }],
  }),
  hush: spell('Hush', 2, 'indirect', 'Steals a voice', {
    length: 3,
    condition: 'silenced',
    scalable: true,
  }),
  grasp: spell('Rimed Grasp', 2, 'touch', 'A hand as cold as a well', { amount: '2d6' }),
  slate: spell('Slate Skin', 3, 'self', 'Skin layers over with stone', {
    length: 10,
    bonuses: [{ stat: 'defense', value: 4, type: 'armor' }],
  }),
  unpick: spell('Unpick', 3, 'indirect', 'Pulls a spell apart', { interaction: 'dispel' }),
  briars: spell('Briar Snare', 3, 'indirect', 'Thorns close on the ankles', {
    length: 4,
    condition: 'grappled',
    scalable: true,
  }),
  toll: spell('Skull Toll', 4, 'indirect', 'A bell rung inside the head', {
    length: 1,
    condition: 'stunned',
  }),
  lance: spell('Storm Lance', 5, 'directed', 'A spear of white lightning', { amount: '5d6' }),
  pyre: spell('Walking Pyre', 6, 'directed', 'A pillar of fire that hunts', { amount: '6d6' }),
};

function addCast(script: Script): void {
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
    notes: 'Lies in a punt under the third arch.',
  });
}

export const sample: Sample = {
  name: 'The Toll at Cinder Bridge',
  guide: [
    'The Ash Abbot is two actions into Walking Pyre. Hask is up: click the Abbot, press D, type 6 and press Enter.',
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
