import { creatureEntry, type Entry } from '../../../library/entry';

export const STARTERS: Entry[] = [
  creatureEntry({ name: 'Goblin', maxHp: 6, armor: 1 }),
  creatureEntry({ name: 'Bandit', maxHp: 10, armor: 1 }),
  creatureEntry({ name: 'Clay Sentry', maxHp: 14, armor: 3 }),
  creatureEntry({ name: 'Wolf', maxHp: 8, save: 2 }),
];
