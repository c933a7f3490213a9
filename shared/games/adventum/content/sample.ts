import type { Sample } from '../../../features/samples/sample';
import { PARTS } from './starters/parts';
import { SPELLS } from './starters/spells';

export const sample: Sample = {
  name: 'Trouble at the Glassworks',
  guide: [
    'Juniper is up. Press C, pick Kettle Thunder, tick the Kilnwife and cast it.',
    'Type 8 for a snag and take a side effect. Type 6 to see them chain, then 4 and 1.',
    'End the fight and open Downtime, where Juniper can craft a spell of her own.',
  ],
  play(script) {
    const side = 'party';
    const { spark, thunder, salve, mirror, feather } = PARTS;
    script.run({
      type: 'renameEncounter',
      id: script.world.campaign.encounterId,
      name: 'Among the furnaces',
    });
    script.add(
      'Juniper',
      {
        side,
        maxHp: 16,
        melee: 'walking stick +1 (1d4)',
        clever: 4,
        xp: 7,
        duelLevel: 4,
        parts: [spark, thunder, mirror],
      },
      [SPELLS.kettle, SPELLS.storm, SPELLS.coat],
    );
    script.add(
      'Old Marrow',
      {
        side,
        maxHp: 18,
        melee: 'spade +1 (1d6)',
        armor: 1,
        clever: 3,
        xp: 5,
        duelLevel: 3,
        parts: [salve, feather],
      },
      [SPELLS.honey, SPELLS.dandelion],
    );
    script.add('Dunstan', { side, maxHp: 26, melee: 'maul +4 (1d10+2)', armor: 3, save: 1 });
    script.add('Fitch', {
      side,
      maxHp: 17,
      melee: '2 knives +4 (1d4+1)',
      ranged: 'sling +4 (1d6)',
      armor: 1,
      save: 4,
      initiativeBonus: 3,
    });
    script.add(
      'The Kilnwife',
      {
        maxHp: 30,
        melee: 'hot tongs +2 (1d6+1)',
        armor: 1,
        clever: 5,
        duelLevel: 5,
        notes: 'Will not leave her last firing.',
      },
      [SPELLS.cinders, SPELLS.glaze],
    );
    script.run({ type: 'addCombatants', from: 'Clay Sentry', values: { count: 2 } });
    script.add('Shard Imp', {
      hidden: true,
      maxHp: 7,
      melee: 'splinter +4 (1d4)',
      save: 4,
      notes: 'Sits among the bottles, pretending to be one.',
    });
    script.cast('The Kilnwife', 'Glaze', ['The Kilnwife']);
    script.roll(15);
    script.start({
      Fitch: 19,
      'Clay Sentry 1': 16,
      'Clay Sentry 2': 16,
      Juniper: 14,
      'The Kilnwife': 12,
      Dunstan: 9,
      'Old Marrow': 6,
      'Shard Imp': 3,
    });
    script.hurt(8, 'Clay Sentry 1');
    script.next();
    script.hurt(9, 'Dunstan');
    script.next(2);
  },
};
