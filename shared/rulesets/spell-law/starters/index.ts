import { creatureEntry, type Entry } from '../../../library/entry';

function fighter(
  name: string,
  level: number,
  maxHp: number,
  defense: number,
  armour: string,
): Entry {
  return creatureEntry({ name, level, maxHp, defense, armour });
}

export const STARTERS: Entry[] = [
  fighter('Goblin', 2, 30, 10, 'leather'),
  fighter('Brigand', 3, 45, 15, 'leather'),
  fighter('Barrow Guard', 4, 55, 10, 'metal'),
  fighter('Troll', 10, 150, 10, 'none'),
];
