import type { Values } from '../../../../kernel/forms/field';
import { creatureEntry, type Entry } from '../../../../kernel/model/entry';
import { SPELLS } from './spells';

type Line = [level: number, maxHp: number, defense: number];

function creature(
  name: string,
  [level, maxHp, defense]: Line,
  notes: string,
  more: Values,
  spells: Values[] = [],
): Entry {
  // Any of them with spells has three power points a level, and a rank of skill for each.
  const magic: Values = spells.length > 0 ? { pp: 3 * level, baseSpell: level } : {};
  const values = { name, level, maxHp, defense, notes: `Example. ${notes}`, ...magic, ...more };
  return creatureEntry(values, spells);
}

function skilled(bonus: number, ...skills: string[]): Values[] {
  return skills.map((skill) => ({ skill, bonus }));
}

// prettier-ignore
export const CREATURES: Entry[] = [
  creature('Goblin', [2, 30, 10], 'Small, loud and never alone.', { armour: 'leather', hitDice: '4d10+8', armourType: 6, melee: 'scimitar +35', ranged: 'short bow +20' }),
  creature('Brigand', [3, 45, 15], 'Wants the purse more than the fight.', { armour: 'leather', hitDice: '6d10+12', armourType: 7, melee: 'hand axe +45', ranged: 'light crossbow +35' }),
  creature('Barrow Guard', [4, 55, 10], 'Dead, armoured and easily commanded.', { armour: 'metal', hitDice: '6d10+22', armourType: 14, melee: 'spear +55' }),
  creature('Troll', [10, 150, 10], 'Too many hits to burn through quickly.', { size: 2, hitDice: '10d10+95', armourType: 11, melee: '2 claws +85 or club +95', abilities: 'Bellow (1/fight): small foes have to master their fear' }),
  creature('Weather Adept', [7, 42, 15], 'An Essence caster who throws bolts from the air.',
    { armourType: 2, melee: 'quarterstaff +20', realm: 'essence', directedSpell: 50, quickness: 10, agility: 10, masteries: skilled(35, 'dimensions', 'shape wall', 'move wall', 'acrobatics') },
    [SPELLS.spark, SPELLS.jet, SPELLS.breath, SPELLS.disc, SPELLS.cords]),
  creature('Iron Chaplain', [6, 70, 25], 'Channels through plate, and runs the risk of it.',
    { armourType: 17, melee: 'mace +50', realm: 'channeling', armour: 'metal', metal: 'metal25', channeling: 55, resistance: 10, masteries: skilled(30, 'duration') },
    [SPELLS.mend, SPELLS.oak, SPELLS.rebuke]),
  creature('Whisperer', [8, 46, 30], 'A Mentalist who needs neither word nor gesture.',
    { armourType: 1, melee: 'dagger +30', realm: 'mentalism', quickness: 15, meditation: 60, will: 85, masteries: skilled(50, 'mental spell', 'illusions', 'illusion effects') },
    [SPELLS.ache, SPELLS.calm, SPELLS.tongue, SPELLS.slumber, SPELLS.feint]),
  creature('Rift Scholar', [10, 52, 20], 'An Arcane caster with a staff that casts by itself.',
    { armourType: 2, melee: 'quarterstaff +25', realm: 'arcane', directedSpell: 65, masteries: [...skilled(45, 'teleport', 'portation', 'summons'), { skill: 'another', name: 'Sigils', bonus: 40 }] },
    [SPELLS.lantern, SPELLS.turnBlade, SPELLS.quicken, SPELLS.shard]),
  creature('Gallows Hexer', [5, 40, 15], 'A hybrid, hung with chains, who overreaches for one spell.',
    { armourType: 2, melee: 'flail +30', realm: 'ess-chan', metal: 'metal5', directedSpell: 30, masteries: skilled(25, 'rope', 'flourish') },
    [SPELLS.trip, SPELLS.rebuke, SPELLS.ember]),
  creature('Bell Oracle', [20, 120, 40], 'A hybrid who parries spells and keeps thralls.',
    { armourType: 2, melee: 'war hammer +60', realm: 'men-chan', channeling: 95, resistance: 25, will: 100, masteries: [{ skill: 'control', ranks: 8 }] },
    [SPELLS.tongue, SPELLS.mend, SPELLS.blight, SPELLS.knell]),
];
