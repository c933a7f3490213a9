import { Table } from '../../support/table';
import { addPicture, createCampaign, saveCopy } from '../storage';

/** The smallest GIF, of one pixel, whose colour makes it a picture of its own. */
function pixel(colour) {
  return Buffer.from(
    `47494638396101000100800000${colour}0000002c00000000010001000002024401003b`,
    'hex',
  );
}

/** A table whose every command is also a step of a campaign file. */
function tableOnDisk() {
  const table = new Table('edrilia');
  const campaign = createCampaign(table.state, table.rollDie);
  table.run = (command) => {
    campaign.execute(command);
    table.state = campaign.world.state;
  };
  return { table, campaign };
}

/** A campaign with all that is left behind by things undone, replaced, removed or never played. */
export function recordLeftovers(path) {
  const { table, campaign } = tableOnDisk();
  const openId = () => table.world.campaign.encounterId;
  const portray = (colour) =>
    table.run({
      type: 'setPortrait',
      ids: table.ids('Ash'),
      imageId: addPicture(campaign, pixel(colour)),
    });

  const road = openId();
  table.run({ type: 'renameEncounter', id: road, name: 'The road' });
  table.add('Ash', { side: 'party', maxHp: 20 });
  portray('ff0000');
  portray('00ff00');
  portray('0000ff');
  campaign.undo();

  table.add('Bandit', { maxHp: 12 });
  table.add('Lurker', { maxHp: 15 });
  table.start({ Ash: 20, Bandit: 10, Lurker: 5 });
  table.hurt(3, 'Bandit');
  table.hurt(4, 'Lurker');
  table.run({ type: 'setHidden', ids: table.ids('Lurker'), hidden: true });
  table.remove('Lurker');
  table.run({ type: 'endFight' });

  table.run({ type: 'addEncounter', name: 'The cellar' });
  const cellar = openId();
  table.add('Rat', { maxHp: 6 });
  table.start({ Ash: 20, Rat: 10 });
  table.hurt(2, 'Rat');
  table.next(2);
  table.run({ type: 'endFight' });

  table.run({ type: 'addEncounter', name: 'The ambush' });
  table.add('Ogre', { maxHp: 30 });
  table.afflict('Ogre', 'shaken');

  table.run({ type: 'openEncounter', id: road });
  table.run({ type: 'removeEncounter', id: cellar });
  saveCopy(campaign, path);
}
