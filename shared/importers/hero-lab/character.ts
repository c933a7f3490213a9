import type { CreatureRecord, Score } from '../../features/records/records';
import { combatOf } from './combat';
import { className, spellBlocks } from './magic';
import { all, attribute, first, integer, type XmlElement } from './xml';

const ABILITY_NAMES: [Score, string][] = [
  ['str', 'Strength'],
  ['dex', 'Dexterity'],
  ['con', 'Constitution'],
  ['int', 'Intelligence'],
  ['wis', 'Wisdom'],
  ['cha', 'Charisma'],
];

function named(character: XmlElement, path: string, name: string): XmlElement | undefined {
  return all(character, path).find((element) => attribute(element, 'name') === name);
}

function abilities(character: XmlElement): CreatureRecord['abilities'] {
  const scores: CreatureRecord['abilities'] = {};
  for (const [ability, name] of ABILITY_NAMES) {
    const value = first(named(character, 'attributes/attribute', name), 'attrvalue');
    const score = integer(value, 'modified');
    // A score that the creature lacks is printed as a dash, whatever number stands behind it.
    if (score !== null && attribute(value, 'text') !== '-') scores[ability] = score;
  }
  return scores;
}

/** Several kinds of dice come after their count: "9 HD; 2d8+7d10+18". */
function hitDice(health: XmlElement | undefined): string | null {
  const dice = attribute(health, 'hitdice')?.split(';').at(-1)?.trim() ?? '';
  return /^\d+d[\dd+-]+$/.test(dice) ? dice : null;
}

export function creatureOf(character: XmlElement, name: string, text: string): CreatureRecord {
  const health = first(character, 'health');
  const armorClass = first(character, 'armorclass');
  const types = all(character, 'types/type');
  const type = types.find((each) => attribute(each, 'active') === 'yes') ?? types[0];
  const save = (kind: string): number | null =>
    integer(named(character, 'saves/save', `${kind} Save`), 'save');
  const spellcraft = named(character, 'skills/skill', 'Spellcraft');
  return {
    name,
    isPlayer: attribute(character, 'role') === 'pc',
    cr: /\d[\d/]*/.exec(attribute(first(character, 'challengerating'), 'text') ?? '')?.[0] ?? null,
    size: attribute(first(character, 'size'), 'name')?.toLowerCase() ?? null,
    type: attribute(type, 'name')?.toLowerCase() ?? null,
    classes: all(character, 'classes/class')
      .map((each) => ({ name: className(each), level: integer(each, 'level') ?? 0 }))
      .filter((each) => each.name !== '' && each.level > 0),
    hp: integer(health, 'hitpoints'),
    hitDice: hitDice(health),
    ac: integer(armorClass, 'ac'),
    touchAc: integer(armorClass, 'touch'),
    flatFootedAc: integer(armorClass, 'flatfooted'),
    deflection: integer(armorClass, 'fromdeflect'),
    armor: integer(armorClass, 'fromarmor'),
    shield: integer(armorClass, 'fromshield'),
    initiative: integer(first(character, 'initiative'), 'total'),
    fort: save('Fortitude'),
    ref: save('Reflex'),
    will: save('Will'),
    abilities: abilities(character),
    baseAttack: integer(first(character, 'attack'), 'baseattack'),
    spellcraft: attribute(spellcraft, 'usable') === 'no' ? null : integer(spellcraft, 'value'),
    perception: integer(named(character, 'skills/skill', 'Perception'), 'value'),
    xp: attribute(character, 'role') === 'pc' ? integer(first(character, 'xp'), 'total') : null,
    combat: combatOf(character, text),
    blocks: spellBlocks(character, text),
    text,
  };
}
