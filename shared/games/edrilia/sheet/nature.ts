import {
  immunityKey,
  lacksMind,
  readKind,
  withTraits,
} from '../../../features/records/creature-traits';
import { type Defences, readDefenceLine } from '../../../features/records/defence-line';
import { readManeuverLine } from '../../../features/records/maneuver-line';
import { readReachLine, readSpeedLine } from '../../../features/records/movement-line';
import { SIZES, TYPES } from '../../../features/records/vocabulary';
import { readOnce } from '../../../features/sheets/fight-fields';
import { diceCount, formulaIn } from '../../../kernel/dice/notation';
import type { Values } from '../../../kernel/forms/field';
import type { Sheet } from '../../../kernel/model/combatant';
import type { Nature, Unread } from '../../../kernel/rules/combat';
import { perMakeup } from '../../../kernel/rules/makeup';
import type { World } from '../../../kernel/rules/world';
import { physiqueUnder, UNCHANGED } from './physique';
import { sheetForm, type Stats } from './sheet';
import type { Effect } from '../../../kernel/model/effect';
import { oncePer, oncePerText } from '../../../kernel/once';
import { lightWeaknessesAmong } from './light';
import { ALIGNMENTS } from './alignments';

export const SIZE_WORDS = SIZES.split('|');
/** By the squares that a creature covers, for a sheet that names no size. */
const SIZE_BY_SQUARES = [
  'medium',
  'medium',
  'large',
  'huge',
  'gargantuan',
  'gargantuan',
  'colossal',
];

const SQUARES_BY_SIZE = [1, 1, 1, 1, 1, 2, 3, 4, 6];

/** Stand among a creature's immunities for what no stat block prints as one. */
export const LIVING_ONLY = 'living only';
export const TARGETED = 'spells aimed at single creatures';

/** All that follows from a sheet's type and its line of defences. */
export interface Profile extends Omit<Defences, 'immunities'> {
  body: Stats['body'];
  /** Its size, type, subtypes and body. */
  words: string[];
  /** Null if the sheet does not say. */
  alignment: string[] | null;
  immunities: Set<string>;
}

function readProfile(values: Values, wards = ''): Profile {
  const stats = sheetForm.read(values);
  const kind = readKind(stats.creatureType);
  const body =
    (['undead', 'construct'] as const).find((type) => kind.words.includes(type)) ?? stats.body;
  const isMindless = lacksMind(stats.intelligence, stats.wisdom, stats.creatureType);
  const words = [...kind.words, body, ...(isMindless ? ['mindless'] : [])];
  const defences = withTraits(readDefenceLine(`${stats.defences}; ${wards}`), words);
  const immunities = new Set([
    ...defences.immunities.map(immunityKey),
    ...(body === 'living' ? [] : [LIVING_ONLY]),
    ...(words.includes('swarm') ? [TARGETED] : []),
  ]);
  return { ...defences, body, words, alignment: kind.alignment, immunities };
}

const profilesUnder = readOnce((stats) => oncePerText((wards) => readProfile(stats, wards)));

/** With the defences that effects lend, but for those that wear out. */
export const profileOf = perMakeup((world, id): Profile => {
  const lent = world
    .effectsOn(id)
    .flatMap(({ wards }) => (wards && !wards.absorbs ? wards.text : []));
  return profilesUnder(world, id)(lent.join('; '));
});

export function wardFaults(text: string): string[] {
  const { unread, others } = readDefenceLine(text);
  return [...unread, ...others].map((part) => `“${part}” is no defence that the app knows`);
}

/** Fear, charms and the like work on the mind, so whoever has none is proof against them too. */
export const OF_THE_MIND = ['fear', 'charm', 'compulsion', 'phantasms'];

/** The first of these that a creature is immune to. */
export function immunityAmong(world: World, id: string, words: readonly string[]): string | null {
  const { immunities } = profileOf(world, id);
  const isProof = (word: string): boolean =>
    immunities.has(immunityKey(word)) ||
    (OF_THE_MIND.includes(immunityKey(word)) && immunities.has('mind-affecting'));
  return words.find(isProof) ?? null;
}

const CAUSES: Record<string, string> = {
  shaken: 'fear',
  frightened: 'fear',
  panicked: 'fear',
  cowering: 'fear',
  confused: 'mind-affecting effects',
  fascinated: 'mind-affecting effects',
  'energy drained': 'energy drain',
};

const HOLDS = ['grappled', 'pinned'];

export function immunityTo(world: World, id: string, conditions: readonly string[]): string | null {
  if (conditions.some((each) => HOLDS.includes(each)) && isIncorporeal(world, id))
    return 'being held';
  if (conditions.includes('petrified') && profileOf(world, id).body !== 'living')
    return 'petrification';
  return immunityAmong(
    world,
    id,
    conditions.flatMap((condition) => [CAUSES[condition] ?? immunityKey(condition), condition]),
  );
}

export const isIncorporeal = perMakeup(
  (world, id) =>
    profileOf(world, id).qualities.includes('incorporeal') || world.hasCondition(id, 'incorporeal'),
);

export function hasNoVitals(
  world: World,
  id: string,
  against: 'critical hits' | 'precision',
): boolean {
  const { immunities, qualities } = profileOf(world, id);
  return immunities.has(against) || qualities.includes('amorphous');
}

/** From 0 for Fine. */
export const printedSize = oncePer(({ stats, size }: Sheet): number => {
  const { words } = readKind(sheetForm.read(stats).creatureType);
  const named = words.find((word) => SIZE_WORDS.includes(word));
  return SIZE_WORDS.indexOf(named ?? SIZE_BY_SQUARES[size] ?? 'medium');
});

function sizeUnder(sheet: Sheet, effects: readonly Effect[]): number {
  const { shape, growth } = physiqueUnder(effects);
  if (shape) return SIZE_WORDS.indexOf(shape.size);
  return Math.min(SIZE_WORDS.length - 1, Math.max(0, printedSize(sheet) + growth));
}

/** As it stands now. */
export function sizeOf(world: World, id: string): number {
  return sizeUnder(world.sheet(id), world.effectsOn(id));
}

export function spaceUnder(sheet: Sheet, effects: readonly Effect[]): number {
  if (physiqueUnder(effects) === UNCHANGED) return sheet.size;
  const size = sizeUnder(sheet, effects);
  return size === printedSize(sheet) ? sheet.size : (SQUARES_BY_SIZE[size] ?? sheet.size);
}

/** Its character level, or else its Hit Dice. Null if the sheet gives neither. */
export function levelOf({ stats, hitDice }: Sheet): number | null {
  const { characterLevel, classes } = sheetForm.read(stats);
  const inClasses = classes.reduce((sum, { level }) => sum + level, 0);
  return characterLevel ?? (Math.max(inClasses, diceCount(formulaIn(hitDice)?.dice ?? [])) || null);
}

const AFFINITY = 'negative energy affinity';
/** Those whom negative energy heals, and positive energy harms. */
export const FED_BY_DEATH = ['undead', AFFINITY];
/** The trait of damage that cannot take the last hit point. */
export const SPARING = 'sparing';

export function isFedByDeath(world: World, id: string): boolean {
  const { body, qualities } = profileOf(world, id);
  return body === 'undead' || qualities.includes(AFFINITY);
}

const CREATURE_TYPES = TYPES.replaceAll('\\s+', ' ').split('|');

export const USUAL_VICTIM = ['living', 'humanoid', 'medium', ...ALIGNMENTS];

/** A living creature of no given type is taken for a humanoid, and one of no given alignment for neutral. */
export const natureOf = perMakeup(readNature);

export function typeOf(world: World, id: string): string | undefined {
  return natureOf(world, id).words.find((word) => CREATURE_TYPES.includes(word));
}

function readNature(world: World, id: string): Nature {
  const { words, alignment, body, qualities, others, vulnerabilities } = profileOf(world, id);
  const isTyped = body !== 'living' || words.some((word) => CREATURE_TYPES.includes(word));
  return {
    words: [
      ...words.filter((word) => !SIZE_WORDS.includes(word)),
      ...(alignment ?? []),
      ...qualities.filter((quality) => quality === AFFINITY),
      ...lightWeaknessesAmong([...others, ...vulnerabilities]),
      ...(isTyped ? [] : ['humanoid']),
      SIZE_WORDS[sizeOf(world, id)] ?? '',
    ],
    hitDice: levelOf(world.sheet(id)),
    guessed: [
      ...(isTyped
        ? []
        : CREATURE_TYPES.filter((type) => type !== 'undead' && type !== 'construct')),
      ...(alignment ? [] : ALIGNMENTS),
    ],
  };
}

export function unreadStats(values: Values): Unread[] {
  const stats = sheetForm.read(values);
  return [
    ...readDefenceLine(stats.defences).unread.map((part) => ({ key: 'defences', part })),
    ...(
      [
        ['speed', readSpeedLine],
        ['reach', readReachLine],
      ] as const
    ).flatMap(([key, read]) => (stats[key] && !read(stats[key]) ? { key, part: stats[key] } : [])),
    ...(['cmb', 'cmd'] as const).flatMap((key) =>
      /[^\s—–-]/.test(stats[key]) && !readManeuverLine(stats[key]) ? { key, part: stats[key] } : [],
    ),
  ];
}
