import type { Sample } from '../../../features/samples/sample';
import { SPELLS } from './starters/spells';

export const sample: Sample = {
  name: 'The Barrow of Nine Doors',
  guide: [
    'Ketterin is up. Press C, pick Ember Spear and tick the Barrow Queen. Under When, choose Two rounds early, and watch the risk add up.',
    'Cast it and type 12. The roll fails, and three times the risk goes on the failure table. Type 97 to see an open-ended roll.',
    'Press Ctrl+Z until the first roll is back, and type 80 instead. After the casting roll, the Queen gets her chance to parry.',
  ],
  play(script) {
    const side = 'party';
    script.run({
      type: 'renameEncounter',
      id: script.world.campaign.encounterId,
      name: 'The ninth door',
    });
    script.add(
      'Ketterin',
      {
        side,
        maxHp: 48,
        armourType: 2,
        melee: 'dagger +20',
        level: 8,
        pp: 24,
        baseSpell: 8,
        directedSpell: 55,
        quickness: 10,
        agility: 10,
        defense: 15,
        meditation: 40,
        will: 80,
        masteries: [
          { skill: 'duration', bonus: 45 },
          { skill: 'mental spell', bonus: 35 },
        ],
      },
      [
        SPELLS.spark,
        SPELLS.turnBlade,
        SPELLS.slumber,
        SPELLS.quicken,
        SPELLS.ember,
        SPELLS.lantern,
      ],
    );
    script.add(
      'Deacon Aum',
      {
        side,
        maxHp: 62,
        armourType: 6,
        melee: 'mace +50',
        level: 7,
        pp: 21,
        realm: 'channeling',
        baseSpell: 7,
        armour: 'leather',
        defense: 20,
        channeling: 65,
        meditation: 55,
        will: 70,
      },
      [SPELLS.mend, SPELLS.rebuke],
    );
    script.add('Sir Jorund', {
      side,
      maxHp: 110,
      armourType: 18,
      melee: 'broadsword +95',
      level: 8,
      armour: 'metal',
      metal: 'metal25',
      defense: 35,
      quickness: 5,
    });
    script.add('Linnet', {
      side,
      maxHp: 66,
      armourType: 9,
      melee: 'short sword +70',
      ranged: 'long bow +80',
      level: 7,
      armour: 'leather',
      defense: 40,
      quickness: 20,
    });
    script.add(
      'The Barrow Queen',
      {
        maxHp: 95,
        armourType: 2,
        melee: 'sceptre +60',
        level: 11,
        pp: 33,
        realm: 'ess-chan',
        baseSpell: 11,
        directedSpell: 60,
        quickness: 15,
        agility: 5,
        defense: 30,
        channeling: 70,
        will: 90,
        masteries: [{ skill: 'control', ranks: 4 }],
        notes: 'Keeps the guards by will alone.',
      },
      [SPELLS.rime, SPELLS.slumber, SPELLS.rebuke, SPELLS.turnBlade],
    );
    script.run({ type: 'addCombatants', from: 'Barrow Guard', values: { count: 2 } });
    script.add('Door Wight', {
      hidden: true,
      maxHp: 60,
      armourType: 4,
      melee: '2 claws +65',
      level: 6,
      defense: 25,
      notes: 'Stands behind the eighth door.',
    });
    for (const guard of script.ids('Barrow Guard 1', 'Barrow Guard 2'))
      script.act('The Barrow Queen', 'Take control', { target: guard });
    script.start({
      Linnet: 34,
      'Deacon Aum': 27,
      Ketterin: 24,
      'The Barrow Queen': 22,
      'Sir Jorund': 17,
      'Barrow Guard 1': 12,
      'Barrow Guard 2': 12,
      'Door Wight': 8,
    });
    script.hurt(18, 'Barrow Guard 1');
    script.next();
    script.cast('Deacon Aum', 'Rebuke', ['Barrow Guard 2']);
    script.next();
  },
};
