import type { Values } from '../../../forms/field';
import {
  given,
  mainBlock,
  type Ability,
  type CreatureRecord,
  type ListedSpell,
  type SpellBlock,
} from '../../../importers/records';
import { spellKey, type FindSpell } from '../../../library/catalogue';
import type { Entry } from '../../../library/entry';
import { capitalised } from '../../../text';
import {
  abilityModifier,
  CLASS_IDS,
  CLASSES,
  MAX_CLASS_LEVEL,
  normalHighest,
  type ClassId,
} from '../classes';
import { INNATE } from '../sheet';
import { classLevels } from './class-lists';
import { readCastingTime, readSchool } from './spell-import';

const ABILITIES = { Intelligence: 'int', Wisdom: 'wis', Charisma: 'cha' } as const;
/** Classes that Edrilia has no table for, and the one that each casts most like. */
const STAND_INS = new Map<string, ClassId>([
  ['arcanist', 'wizard'],
  ['adept', 'cleric'],
  ['warpriest', 'cleric'],
  ['shaman', 'druid'],
  ['hunter', 'inquisitor'],
  ['antipaladin', 'paladin'],
  ['skald', 'bard'],
  ['bloodrager', 'bard'],
  ['alchemist', 'magus'],
  ['investigator', 'magus'],
]);

function classNamed(name: string | null): ClassId | undefined {
  return CLASS_IDS.find((id) => id === name) ?? STAND_INS.get(name ?? '');
}

/** By its heading, else by the creature's classes, else by whose list has most of its spells. */
function classOf(block: SpellBlock, record: CreatureRecord, findSpell: FindSpell): ClassId {
  const prepares = block.kind === 'prepared';
  const own = record.classes.flatMap(({ name }) => classNamed(name) ?? []);
  const onList = (id: ClassId): number =>
    block.spells.filter(({ name }) => id in classLevels(findSpell(name) ?? {})).length;
  const usual: [ClassId, ...ClassId[]] = prepares ? ['wizard', 'cleric', 'druid'] : ['sorcerer'];
  return (
    classNamed(block.className) ??
    own.find((id) => CLASSES[id].prepares === prepares) ??
    own[0] ??
    usual.reduce((best, id) => (onList(id) > onList(best) ? id : best))
  );
}

function castingAbility({ className }: SpellBlock): Ability {
  const id = classNamed(className);
  return id ? ABILITIES[CLASSES[id].ability] : 'cha';
}

/** Every class block gets a class. Older books print no concentration: it is caster level + ability. */
export function complete(record: CreatureRecord, findSpell: FindSpell): CreatureRecord {
  const blocks = record.blocks.map((printed) => {
    const isInnate = printed.kind === 'spell-like';
    const block = { ...printed, className: isInnate ? null : classOf(printed, record, findSpell) };
    const score = record.abilities[castingAbility(block)];
    const { casterLevel, concentration } = block;
    const derived =
      casterLevel === null || score === undefined ? null : casterLevel + abilityModifier(score);
    return { ...block, concentration: concentration ?? derived };
  });
  return { ...record, blocks };
}

/** Where the file gives no score, the one that its concentration implies. */
function scoreFor(block: SpellBlock, { abilities }: CreatureRecord): number {
  const { casterLevel, concentration } = block;
  const implied =
    casterLevel === null || concentration === null ? 10 : 10 + 2 * (concentration - casterLevel);
  return Math.max(1, Math.min(60, abilities[castingAbility(block)] ?? implied));
}

/** A printed DC gives away a level that is not printed, and what feats add to one that is. */
function sheetSpell(
  listed: ListedSpell,
  classId: string,
  modifier: number,
  findSpell: FindSpell,
): Values {
  const { name, uses, school, castingTime, dc } = listed;
  const known = findSpell(name);
  const overBase = dc ? dc - 10 - modifier : null;
  const knownLevel = known && (classLevels(known)[classId] ?? Number(known.level ?? 1));
  const level = listed.level ?? knownLevel ?? Math.max(0, Math.min(9, overBase ?? 1));
  return {
    ...(school && readSchool(school.toLowerCase())),
    ...(dc && { summary: `DC ${dc}` }),
    ...known,
    ...(castingTime && readCastingTime(castingTime.toLowerCase())),
    ...given({ uses, extraDc: overBase === null ? null : overBase - level }),
    level,
    name: known?.name ?? capitalised(name),
    class: classId,
  };
}

/** A stat block's spells are ready to cast, so the pool pays for them without preparation. */
function classEntry(
  id: ClassId,
  block: SpellBlock,
  record: CreatureRecord,
  spells: readonly Values[],
): Values {
  const casterClass = CLASSES[id];
  const printed = record.classes.find(({ name }) => classNamed(name) === id)?.level ?? 0;
  const highest = Math.max(
    0,
    ...spells.filter((spell) => spell.class === id).map(({ level }) => Number(level ?? 1)),
  );
  // Prestige classes and racial casting raise the caster level past the class's own.
  let level = Math.min(
    MAX_CLASS_LEVEL,
    Math.max(1, printed, (block.casterLevel ?? 0) + casterClass.lag),
  );
  while (level < MAX_CLASS_LEVEL && normalHighest(casterClass, level) < highest) level += 1;
  const casterLevel =
    block.casterLevel && block.casterLevel !== level - casterClass.lag ? block.casterLevel : null;
  return {
    class: id,
    level,
    ability: scoreFor(block, record),
    casterLevel,
    unprepared: casterClass.prepares,
  };
}

/** For a record that `complete` has been through. */
export function creatureFromRecord(
  record: CreatureRecord,
  findSpell: FindSpell,
): Pick<Entry, 'values' | 'spells'> {
  const listed = record.blocks.flatMap((block) => {
    const modifier = abilityModifier(scoreFor(block, record));
    return block.spells.map((spell) =>
      sheetSpell(spell, block.className ?? INNATE, modifier, findSpell),
    );
  });
  const spells = [
    ...new Map(
      listed.map((spell) => [`${String(spell.class)} ${spellKey(String(spell.name))}`, spell]),
    ).values(),
  ];
  const classes = CLASS_IDS.flatMap((id) => {
    const block = mainBlock({
      ...record,
      blocks: record.blocks.filter(({ className }) => className === id),
    });
    return block ? [classEntry(id, block, record, spells)] : [];
  });
  const main = mainBlock(record);
  const innate = mainBlock({
    ...record,
    blocks: record.blocks.filter(({ className }) => !className),
  });
  const { cr, touchAc, armor, shield, fort, ref, will, spellcraft, baseAttack, abilities } = record;
  const body = ['undead', 'construct'].find((type) => record.type?.startsWith(type)) ?? null;
  const values = given({
    cr: cr === '0' ? null : cr,
    touchAc,
    armor,
    shield,
    will,
    spellcraft,
    body,
    fortitude: fort,
    reflex: ref,
    classes: classes.length > 0 ? classes : null,
    constitution: abilities.con || null,
    characterLevel:
      (record.isPlayer && record.classes.reduce((sum, { level }) => sum + level, 0)) || null,
    touchAttack: baseAttack === null ? null : baseAttack + abilityModifier(abilities.dex ?? 10),
    innateLevel: innate?.casterLevel ?? null,
    innateAbility: innate ? scoreFor(innate, record) : null,
    concentration:
      main?.casterLevel && main.concentration !== null
        ? main.concentration - main.casterLevel - abilityModifier(scoreFor(main, record))
        : null,
  });
  return { values, spells };
}
