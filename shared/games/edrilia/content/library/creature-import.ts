import { type FindSpell, spellKey } from '../../../../features/library/catalogue';
import { readAbilities } from '../../../../features/records/ability-line';
import { clipped } from '../../../../features/records/prose';
import {
  type CreatureRecord,
  given,
  type ListedSpell,
  mainBlock,
  type Score,
  type SpellBlock,
  type Warn,
} from '../../../../features/records/records';
import type { Values } from '../../../../kernel/forms/field';
import { MAX_NAME } from '../../../../kernel/forms/form';
import type { Entry } from '../../../../kernel/model/entry';
import { capitalised } from '../../../../kernel/text';
import {
  abilityModifier,
  CLASS_IDS,
  CLASSES,
  type ClassId,
  MAX_CLASS_LEVEL,
  normalHighest,
} from '../../sheet/classes';
import { featsIn, levelsAdded, type Metamagic } from '../../sheet/feats';
import { type ClassEntry, INNATE, spellForm } from '../../sheet/sheet';
import { classLevels, levelFor } from './class-lists';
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

/** What a spell that the library lacks says of itself, so that its printed DC is not lost. */
export const DC_NOTE = /^DC (\d+)$/;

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

function castingAbility({ className, kind }: SpellBlock): Score {
  const id = classNamed(className);
  return id && kind !== 'spell-like' ? ABILITIES[CLASSES[id].ability] : 'cha';
}

function levelIn(id: ClassId | null, { classes }: CreatureRecord): number {
  return classes.find(({ name }) => classNamed(name) === id)?.level ?? 0;
}

/** Psychic magic is innate, but only a class has a pool to pay for it from. */
function ownerOf(block: SpellBlock, record: CreatureRecord, findSpell: FindSpell): ClassId | null {
  if (block.kind !== 'spell-like') return classOf(block, record, findSpell);
  return block.pool ? 'psychic' : null;
}

/**
 * Every class block gets a class, whose level stands in for a caster level that is not given.
 * Older books print no concentration: it is caster level + ability.
 */
export function complete(record: CreatureRecord, findSpell: FindSpell): CreatureRecord {
  const blocks = record.blocks.map((printed) => {
    const className = ownerOf(printed, record, findSpell);
    const ofClass = className ? levelIn(className, record) - CLASSES[className].lag : 0;
    const casterLevel = printed.casterLevel ?? (ofClass > 0 ? ofClass : null);
    const block = { ...printed, className, casterLevel };
    const score = record.abilities[castingAbility(block)];
    const derived =
      casterLevel === null || score === undefined ? null : casterLevel + abilityModifier(score);
    return { ...block, concentration: block.concentration ?? derived };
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

/** Heighten is the one feat whose levels are not fixed: they are what the others leave unexplained. */
function metamagicOf(
  { metamagic: words = '', name, level }: ListedSpell,
  usualLevel: number | null,
  warn: Warn,
): Metamagic {
  const metamagic = featsIn(words);
  const isHeightened = words.includes('heightened') && level !== null && usualLevel !== null;
  const unknown = words
    .split(' ')
    .filter(
      (word) => word && featsIn(word).length === 0 && !(isHeightened && word === 'heightened'),
    );
  if (unknown.length > 0) warn(`in “${words} ${name}”, “${unknown.join(' ')}” is left to you.`);
  const heightenedBy = isHeightened
    ? Math.max(0, level - usualLevel - levelsAdded({ metamagic, heightenedBy: 0 }))
    : 0;
  return { metamagic, heightenedBy };
}

/** A printed DC gives away a level that is not printed, and what feats add to one that is. */
function sheetSpell(
  listed: ListedSpell,
  classId: string,
  modifier: number,
  findSpell: FindSpell,
  warn: Warn,
): Values {
  const { name, uses, school, castingTime, dc, cost = null } = listed;
  const known = findSpell(name);
  const feats = metamagicOf(listed, known ? levelFor(known, classId) : null, warn);
  const overBase = dc ? dc - 10 - modifier - feats.heightenedBy : null;
  const implied = Math.max(0, Math.min(9, overBase ?? 1));
  // The library has no psychic lists, so there a DC is the better witness.
  const isImplied = !known || (cost !== null && overBase !== null);
  const unlisted = isImplied ? implied : levelFor(known, classId);
  const level = listed.level === null ? unlisted : Math.max(0, listed.level - levelsAdded(feats));
  const plainName = String(known?.name ?? capitalised(name));
  return {
    ...(school && readSchool(school)?.value),
    ...(dc && { summary: `DC ${dc}` }),
    ...known,
    ...(castingTime && readCastingTime(castingTime)?.value),
    ...given({ uses, cost, extraDc: overBase === null ? null : overBase - level }),
    level,
    name: plainName,
    // With feats it stands beside the plain spell, and still counts as that.
    ...(listed.metamagic && {
      name: clipped(capitalised(`${listed.metamagic} ${name}`), MAX_NAME),
      countsAs: plainName,
      metamagic: [...feats.metamagic],
      heightenedBy: feats.heightenedBy,
    }),
    class: classId,
  };
}

type Levels = Pick<ClassEntry, 'class' | 'level' | 'casterLevel'>;

/** Raises a class until it can cast the highest of its spells. A caster level that it had stays. */
export function reaching<Own extends Levels>(entry: Own, spells: readonly Values[]): Own {
  const casterClass = CLASSES[entry.class];
  const own = spells.filter((spell) => spell.class === entry.class);
  const highest = Math.max(
    0,
    ...own.map((spell) => Number(spell.level ?? 1) + levelsAdded(spellForm.read(spell))),
  );
  let { level } = entry;
  while (level < MAX_CLASS_LEVEL && normalHighest(casterClass, level) < highest) level += 1;
  // Level 1 is also what a class has when its file gives no level.
  const former = entry.casterLevel ?? (entry.level > 1 ? entry.level - casterClass.lag : 0);
  const differs = former > 0 && former !== level - casterClass.lag;
  return { ...entry, level, casterLevel: differs ? former : null };
}

/** A stat block's spells are ready to cast, so the pool pays for them without preparation. */
function classEntry(
  id: ClassId,
  block: SpellBlock,
  record: CreatureRecord,
  spells: readonly Values[],
  warn: Warn,
): Values {
  const { lag, prepares } = CLASSES[id];
  const { casterLevel, pool = null } = block;
  // Prestige classes and racial casting raise the caster level past the class's own.
  const level = Math.min(
    MAX_CLASS_LEVEL,
    Math.max(1, levelIn(id, record), (casterLevel ?? 0) + lag),
  );
  const ability = scoreFor(block, record);
  const entry = reaching(
    { class: id, level, casterLevel, ability, pool, unprepared: prepares },
    spells,
  );
  if (entry.level > level && casterLevel !== null && pool === null)
    warn(
      `its highest spell needs ${id} level ${entry.level}, so it has that level’s pool, at caster level ${casterLevel}.`,
    );
  return entry;
}

/** For a record that `complete` has been through. */
export function creatureFromRecord(
  record: CreatureRecord,
  findSpell: FindSpell,
  warn: Warn,
): Pick<Entry, 'values' | 'spells'> {
  // A domain's power is printed as a spell-like ability too, and would count its uses twice.
  const powers = readAbilities(record.combat.abilities).flatMap(({ name, uses }) =>
    uses ? spellKey(name) : [],
  );
  const isPower = ({ name }: ListedSpell): boolean =>
    powers.includes(spellKey(name)) && !findSpell(name);
  const listed = record.blocks.flatMap((block) => {
    const modifier = abilityModifier(scoreFor(block, record));
    return block.spells
      .filter((spell) => block.className !== null || !isPower(spell))
      .map((spell) => sheetSpell(spell, block.className ?? INNATE, modifier, findSpell, warn));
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
    return block ? [classEntry(id, block, record, spells, warn)] : [];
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
