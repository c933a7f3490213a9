import type { Values } from '../../../forms/field';
import { creatureEntry, type Entry } from '../../../library/entry';

type Line = [
  hp: number,
  ac: number,
  touch: number,
  initiative: number,
  fort: number,
  ref: number,
  will: number,
];

function creature(name: string, line: Line, more: Values): Entry {
  const [maxHp, ac, touchAc, initiativeBonus, fortitude, reflex, will] = line;
  return creatureEntry({
    name,
    maxHp,
    ac,
    touchAc,
    initiativeBonus,
    fortitude,
    reflex,
    will,
    ...more,
  });
}

export const STARTERS: Entry[] = [
  creature('Goblin', [6, 16, 13, 6, 3, 2, -1], { constitution: 12, armor: 2, shield: 1 }),
  creature('Kobold', [5, 15, 12, 1, 2, 1, -1], { constitution: 10, armor: 2 }),
  creature('Orc', [6, 13, 10, 0, 3, 0, -1], { constitution: 12, armor: 3 }),
  creature('Skeleton', [4, 16, 12, 6, 0, 2, 2], { body: 'undead', armor: 2 }),
  creature('Zombie', [12, 12, 10, 0, 0, 0, 3], { body: 'undead' }),
  creature('Wolf', [13, 14, 12, 2, 5, 5, 1], { constitution: 15 }),
  creature('Ogre', [30, 17, 8, -1, 6, 0, 3], { constitution: 15, armor: 4 }),
];
