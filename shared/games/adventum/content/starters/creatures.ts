import type { Values } from '../../../../kernel/forms/field';
import { creatureEntry, type Entry } from '../../../../kernel/model/entry';
import { PARTS } from './parts';
import { SPELLS } from './spells';

function creature(
  name: string,
  maxHp: number,
  notes: string,
  more: Values,
  spells: Values[] = [],
): Entry {
  return creatureEntry({ name, maxHp, notes: `Example. ${notes}`, ...more }, spells);
}

// prettier-ignore
export const CREATURES: Entry[] = [
  creature('Goblin', 6, 'Small, loud and never alone.', { armor: 1, hitDice: '1d8+2', melee: 'cleaver +1 (1d6)' }),
  creature('Bandit', 10, 'Wants the purse more than the fight.', { armor: 1, hitDice: '2d8+1', melee: 'hatchet +2 (1d6+1)', ranged: 'short bow +2 (1d6)' }),
  creature('Clay Sentry', 14, 'Small blows only chip it.', { armor: 3, hitDice: '2d8+5', melee: 'fired fist +2 (1d8+1)' }),
  creature('Wolf', 8, 'Goes for whoever lags.', { save: 2, hitDice: '2d6+1', melee: 'bite +3 (1d6)' }),
  creature('Millstone Giant', 40, 'Thick enough to need a big spell.', { armor: 4, size: 2, hitDice: '6d8+13', melee: 'millstone +4 (2d8+2)', abilities: 'Stamp (2d6 damage, DC 12 half, 1/fight)' }),
  creature('Runaway Apprentice', 9, 'Every spell came out a little wrong.',
    { melee: 'ladle +0 (1d4)', clever: 2, xp: 5, parts: [PARTS.spark, PARTS.shove] },
    [SPELLS.storm, SPELLS.fork, SPELLS.knot]),
  creature('Ditch Doctor', 15, 'Keeps a gang on its feet, not gently.',
    { melee: 'bone saw +1 (1d6)', clever: 3, save: 1, xp: 10, duelLevel: 3, parts: [PARTS.salve, PARTS.spring, PARTS.chalk] },
    [SPELLS.broth, SPELLS.tucked, SPELLS.cautery, SPELLS.onion]),
  creature('Chimney Thief', 13, 'Comes in by the roof, and leaves the same way.',
    { melee: 'slate knife +4 (1d4+1)', clever: 3, save: 4, duelLevel: 2, initiativeBonus: 3, parts: [PARTS.feather, PARTS.owl, PARTS.frost] },
    [SPELLS.prowl, SPELLS.handshake, SPELLS.sorry]),
  creature('Tower Recluse', 28, 'Prefers to fight from another building.',
    { melee: 'poker +1 (1d6)', clever: 6, armor: 1, save: 2, duelLevel: 7, parts: [PARTS.quake, PARTS.mirror, PARTS.voice] },
    [SPELLS.cellar, SPELLS.door, SPELLS.nail, SPELLS.coat, SPELLS.word]),
];
