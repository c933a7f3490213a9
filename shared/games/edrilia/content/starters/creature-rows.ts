import type { Values } from '../../../../kernel/forms/field';
import { creatureEntry, type Entry } from '../../../../kernel/model/entry';
import { CLASSES, type ClassId } from '../../sheet/classes';
import type { Stats } from '../../sheet/sheet';
import { spellLikeAbility, starterSpell } from './spell-lookup';

/** Null is a score that the creature lacks. */
type Scores = (number | null)[];
type Build = [
  creatureType: string,
  scores: Scores,
  baseAttack: number,
  cmb: string,
  cmd: string,
  flatFootedAc: number,
  perception: number,
];

function buildValues([
  creatureType,
  scores,
  baseAttack,
  cmb,
  cmd,
  flatFootedAc,
  perception,
]: Build): Values {
  const [strength = null, dexterity = null, intelligence = null, wisdom = null, charisma = null] =
    scores;
  return {
    creatureType,
    strength,
    dexterity,
    intelligence,
    wisdom,
    charisma,
    baseAttack,
    cmb,
    cmd,
    flatFootedAc,
    perception,
  };
}

type CreatureRow = [
  name: string,
  cr: string,
  squares: number,
  constitution: number | 'undead' | 'construct',
  health: [maxHp: number, hitDice: string],
  defence: [ac: number, touchAc: number, armor: number, shield: number],
  initiative: number,
  saves: [fortitude: number, reflex: number, will: number],
  notes: string,
  build: Build,
  lines: Partial<Stats>,
  ...abilities: string[],
];

/** Spells are names, separated by commas. A spell-like ability's "×3" is its uses a day. */
interface Magic {
  touchAttack: number;
  spellcraft?: number;
  trained?: [classId: ClassId, level: number, ability: number, spells: string];
  innate?: [casterLevel: number, ability: number, spells: string];
}

function sheetOf(row: CreatureRow): Values {
  const [name, cr, size, life, health, defence, initiativeBonus, saves, notes, ...fight] = row;
  const [build, lines, ...abilities] = fight;
  const [maxHp, hitDice] = health;
  const [ac, touchAc, armor, shield] = defence;
  const [fortitude, reflex, will] = saves;
  return {
    name,
    cr,
    size,
    maxHp,
    hitDice,
    initiativeBonus,
    notes,
    ...buildValues(build),
    ...lines,
    abilities: abilities.join('\n'),
    ac,
    touchAc,
    armor,
    shield,
    fortitude,
    reflex,
    will,
    ...(typeof life === 'number' ? { constitution: life } : { body: life }),
  };
}

function namesIn(spells: string): string[] {
  return spells.split(',').map((name) => name.trim());
}

export function creature(row: CreatureRow): Entry {
  return creatureEntry(sheetOf(row));
}

export function caster(row: CreatureRow, { trained, innate, ...skills }: Magic): Entry {
  const values: Values = { ...sheetOf(row), ...skills };
  const spells: Values[] = [];
  if (trained) {
    const [classId, level, ability, names] = trained;
    // A foe joins a fight ready to cast, with no downtime in which to prepare.
    values.classes = [{ class: classId, level, ability, unprepared: CLASSES[classId].prepares }];
    spells.push(...namesIn(names).map((name) => starterSpell(name, classId)));
  }
  if (innate) {
    const [innateLevel, innateAbility, abilities] = innate;
    Object.assign(values, { innateLevel, innateAbility });
    for (const ability of namesIn(abilities)) {
      const [name = '', uses] = ability.split(' ×');
      spells.push(spellLikeAbility(name, uses ? Number(uses) : null));
    }
  }
  return creatureEntry(values, spells);
}
