import type { Values } from '../../../../kernel/forms/field';
import { creatureEntry, type Entry } from '../../../../kernel/model/entry';
import type { Stats } from '../../sheet/sheet';
import { SPELLS } from './spells';

type Line = [maxHp: number, defense: number, meleeAttack: number];

function creature(
  name: string,
  [maxHp, defense, meleeAttack]: Line,
  notes: string,
  more: Partial<Stats> & Values,
  spells: Values[] = [],
): Entry {
  const line = { maxHp, defense, meleeAttack, initiativeBonus: 1 };
  return creatureEntry({ name, ...line, notes: `Example. ${notes}`, ...more }, spells);
}

/** Known only through its list, which the sheet names. */
function byList(spell: Values): Values {
  return { ...spell, learned: false };
}

const UNTRAINED = { calling: 'fighter', spellcraft: 0, magic: 0, intelligence: 9 } as const;

// prettier-ignore
export const CREATURES: Entry[] = [
  creature('Goblin', [6, 11, 2], 'Small, loud and never alone.', { ...UNTRAINED, hitDice: '1d8+2', melee: 'rusty knife +2 (1d4)', ranged: 'sling +2 (1d4)' }),
  creature('Bandit', [10, 12, 3], 'Wants the purse more than the fight.', { ...UNTRAINED, hitDice: '2d8+1', armour: 1, melee: 'cudgel +3 (1d6+1)', ranged: 'short bow +3 (1d6)' }),
  creature('Skeleton', [8, 12, 2], 'Still keeps the post that it died at.', { ...UNTRAINED, hitDice: '2d6+1', melee: 'old spear +2 (1d6)' }),
  creature('Wolf', [9, 12, 4], 'Goes for whoever lags.', { ...UNTRAINED, hitDice: '2d8', melee: 'bite +4 (1d6+1)' }),
  creature('Ogre', [28, 13, 7], 'One swing can spoil any spell.', { ...UNTRAINED, hitDice: '4d8+10', size: 2, armour: 2, melee: 'tree limb +7 (2d6+4)', abilities: 'Sweep (2d6 damage, Luck DC 14 half, every 1d4 rounds)' }),
  creature('Charm Peddler', [14, 14, 4], 'A rogue with Low Magic, and no focus to cast it with.',
    { calling: 'rogue', casterLevel: 3, intelligence: 14, magic: 2, spellcraft: 2, spellAttack: 3, luck: 4, hasFocus: false, melee: 'hatpin +4 (1d4)' },
    [SPELLS.cuff, SPELLS.penny, SPELLS.flinch]),
  creature('Ember Sergeant', [30, 15, 7], 'A fighter who has picked up two small spells.',
    { calling: 'fighter', casterLevel: 4, intelligence: 12, magic: 2, spellcraft: 2, spellAttack: 3, discipline: 4, armour: 3, melee: 'sabre +7 (1d8+2)' },
    [SPELLS.cinder, SPELLS.knit]),
  creature('Fen Witch', [18, 11, 1], 'Knows a whole list of ways to spoil a charge.',
    { casterLevel: 4, intelligence: 18, magic: 6, spellcraft: 4, spellAttack: 6, discipline: 5, luck: 2, lists: 'Hedge Tricks', melee: 'sickle +1 (1d4)' },
    [...[SPELLS.fingers, SPELLS.mire, SPELLS.soot].map(byList), SPELLS.gust, SPELLS.drum, SPELLS.rethread]),
  creature('Tomb Archivist', [42, 13, 5], 'Slow, deadly spells that beg to be interrupted.',
    { casterLevel: 8, intelligence: 24, magic: 10, spellcraft: 8, spellAttack: 11, discipline: 8, lists: 'Grave Lore', melee: 'iron staff +5 (1d6+1)' },
    [...[SPELLS.scars, SPELLS.winter, SPELLS.snuff].map(byList), SPELLS.heart, SPELLS.pond, SPELLS.unpick]),
];
