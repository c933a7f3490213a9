import { creatureEntry, type Entry } from '../../../library/entry';

function brute(name: string, maxHp: number, defense: number, meleeAttack: number): Entry {
  const untrained = { calling: 'fighter', spellcraft: 0, magic: 0, intelligence: 9 };
  return creatureEntry({ name, ...untrained, maxHp, defense, meleeAttack, initiativeBonus: 1 });
}

export const STARTERS: Entry[] = [
  brute('Goblin', 6, 11, 2),
  brute('Bandit', 10, 12, 3),
  brute('Skeleton', 8, 12, 2),
  brute('Wolf', 9, 12, 4),
  brute('Ogre', 28, 13, 7),
];
