import { blankCreature, type CreatureRecord, type Score } from '../../features/records/records';
import { formulaSchema } from '../../kernel/dice/notation';
import { combatOf } from './combat';
import { hitPointNotes, initiativeOf, type StatBlock, statBlockText } from './stat-block';

const ABILITY_KEYS: [Score, string][] = [
  ['str', 'Str'],
  ['dex', 'Dex'],
  ['con', 'Con'],
  ['int', 'Int'],
  ['wis', 'Wis'],
  ['cha', 'Cha'],
];

/** In free text such as "Large magical beast (aquatic), neutral". */
const SIZE_AND_TYPE =
  /\b(fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)\b([a-z ]*)/;

function modifier(list: StatBlock['Saves'], name: RegExp): number | null {
  return list.find(({ Name }) => name.test(Name))?.Modifier ?? null;
}

function hitDice(block: StatBlock): string | null {
  const dice = hitPointNotes(block)
    .replace(/[()\s]/g, '')
    .replace(/[−–]/g, '-');
  return formulaSchema.safeParse(dice).data?.dice.length ? dice : null;
}

export function creatureOf(block: StatBlock, isPlayer: boolean): CreatureRecord {
  const [, size = null, type] = SIZE_AND_TYPE.exec(block.Type.toLowerCase()) ?? [];
  const abilities: CreatureRecord['abilities'] = {};
  for (const [ability, key] of ABILITY_KEYS) {
    const score = block.Abilities[key];
    if (typeof score === 'number') abilities[ability] = score;
  }
  return {
    ...blankCreature(block.Name),
    isPlayer,
    // A player character's level is kept in the same field.
    cr: isPlayer ? null : (/\d+(?:\/\d+)?/.exec(block.Challenge)?.[0] ?? null),
    size,
    type: type?.trim() || null,
    hp: block.HP.Value,
    hitDice: hitDice(block),
    ac: block.AC.Value,
    initiative: initiativeOf(block),
    fort: modifier(block.Saves, /^fort/i),
    ref: modifier(block.Saves, /^ref/i),
    will: modifier(block.Saves, /^will/i),
    abilities,
    spellcraft: modifier(block.Skills, /^spellcraft/i),
    perception: modifier(block.Skills, /^percep/i),
    combat: combatOf(block),
    text: statBlockText(block, isPlayer),
  };
}
