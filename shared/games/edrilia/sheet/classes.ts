/** Spells per day by class level, as one digit for each spell level from 1 up. */
const FULL_PREPARED = `1 2 21 32 321 332 4321 4332 44321 44332 444321 444332 4444321 4444332 44444321
  44444332 444444321 444444332 444444433 444444444`;
const FULL_SPONTANEOUS = `3 4 5 63 64 653 664 6653 6664 66653 66664 666653 666664 6666653 6666664
  66666653 66666664 666666653 666666664 666666666`;
const SIX_LEVELS = `1 2 3 31 42 43 431 442 543 5431 5442 5543 55431 55442 55543 555431 555442 555543
  555554 555555`;
const FOUR_LEVELS = '- - - 0 1 1 10 11 21 210 211 221 3210 3211 3221 3321 4321 4322 4332 4433';
const MEDIUM = '- - - 1 1 1 11 11 21 211 211 221 3211 3211 3221 3321 4321 4322 4332 4432';

/** Level 0 spells by class level; the last digit holds from there on. */
const CANTRIPS = {
  prepared: '34',
  full: '4556677889',
  six: '456',
  magus: '344445',
  occultist: '233334444555566667',
  medium: '23344455556',
  none: '0',
};

export type Source = 'arcane' | 'divine' | 'psychic';

export const POOL_NAMES: Record<Source, string> = {
  arcane: 'Mana',
  divine: 'Grace',
  psychic: 'Focus',
};

interface CasterClass {
  source: Source;
  prepares: boolean;
  ability: 'Intelligence' | 'Wisdom' | 'Charisma';
  table: string;
  cantrips: string;
  /** Class levels that pass before the first caster level. */
  lag: number;
}

function casts(
  source: Source,
  how: 'prepared' | 'spontaneous',
  ability: CasterClass['ability'],
  table: string,
  cantrips: string,
): CasterClass {
  const lag = table === FOUR_LEVELS ? 3 : 0;
  return { source, prepares: how === 'prepared', ability, table, cantrips, lag };
}

export const CLASSES = {
  wizard: casts('arcane', 'prepared', 'Intelligence', FULL_PREPARED, CANTRIPS.prepared),
  witch: casts('arcane', 'prepared', 'Intelligence', FULL_PREPARED, CANTRIPS.prepared),
  sorcerer: casts('arcane', 'spontaneous', 'Charisma', FULL_SPONTANEOUS, CANTRIPS.full),
  bard: casts('arcane', 'spontaneous', 'Charisma', SIX_LEVELS, CANTRIPS.six),
  summoner: casts('arcane', 'spontaneous', 'Charisma', SIX_LEVELS, CANTRIPS.six),
  magus: casts('arcane', 'prepared', 'Intelligence', SIX_LEVELS, CANTRIPS.magus),
  cleric: casts('divine', 'prepared', 'Wisdom', FULL_PREPARED, CANTRIPS.prepared),
  druid: casts('divine', 'prepared', 'Wisdom', FULL_PREPARED, CANTRIPS.prepared),
  oracle: casts('divine', 'spontaneous', 'Charisma', FULL_SPONTANEOUS, CANTRIPS.full),
  inquisitor: casts('divine', 'spontaneous', 'Wisdom', SIX_LEVELS, CANTRIPS.six),
  paladin: casts('divine', 'prepared', 'Charisma', FOUR_LEVELS, CANTRIPS.none),
  ranger: casts('divine', 'prepared', 'Wisdom', FOUR_LEVELS, CANTRIPS.none),
  psychic: casts('psychic', 'spontaneous', 'Intelligence', FULL_SPONTANEOUS, CANTRIPS.full),
  mesmerist: casts('psychic', 'spontaneous', 'Charisma', SIX_LEVELS, CANTRIPS.six),
  occultist: casts('psychic', 'spontaneous', 'Intelligence', SIX_LEVELS, CANTRIPS.occultist),
  spiritualist: casts('psychic', 'spontaneous', 'Wisdom', SIX_LEVELS, CANTRIPS.six),
  medium: casts('psychic', 'spontaneous', 'Charisma', MEDIUM, CANTRIPS.medium),
};
export type ClassId = keyof typeof CLASSES;
export const CLASS_IDS = Object.keys(CLASSES) as ClassId[];

export const MAX_CLASS_LEVEL = 20;

export function abilityModifier(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** From spell level 1 up. A listed 0 counts, because it earns bonus spells. */
function spellsPerDay({ table }: CasterClass, classLevel: number): number[] {
  return (table.split(/\s+/)[classLevel - 1]?.match(/\d/g) ?? []).map(Number);
}

function bonusSpells(modifier: number, spellLevel: number): number {
  return modifier >= spellLevel ? Math.floor((modifier - spellLevel) / 4) + 1 : 0;
}

export function poolSize(casterClass: CasterClass, classLevel: number, modifier: number): number {
  return spellsPerDay(casterClass, classLevel).reduce(
    (pool, slots, index) => pool + (slots + bonusSpells(modifier, index + 1)) * (index + 1),
    0,
  );
}

export function normalHighest(casterClass: CasterClass, classLevel: number): number {
  return spellsPerDay(casterClass, classLevel).length;
}

/** Edrilia unlocks one level early, from level 2 on, as far as the class's list goes. */
export function unlockedHighest(casterClass: CasterClass, classLevel: number): number {
  const normal = normalHighest(casterClass, classLevel);
  return normal <= 1 ? normal : Math.min(normal + 1, normalHighest(casterClass, MAX_CLASS_LEVEL));
}

export function baseCantrips({ cantrips }: CasterClass, classLevel: number): number {
  return Number(cantrips.charAt(Math.min(classLevel, cantrips.length) - 1));
}
