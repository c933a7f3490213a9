import { formulaAt } from '../../../features/records/scan';
import type { Attack } from '../../../kernel/model/attack';
import { EDGES } from './sheet';
import { oncePer } from '../../../kernel/once';
import { ALIGNMENTS } from './alignments';

// What an attack's name says of it. A stat block leaves all of this to the reader.

const named = (words: string): RegExp =>
  new RegExp(`\\b(?:${words.split(/,\s+/).join('|')})(?:e?s)?\\b`, 'i');

const BLUNT =
  named(`bite, claw, foreclaw, slam, tentacle, hoof, hooves, wing, tail, tail slap, pincer, fist, strike, flurry, rock, stomp, vine,
  \\w*club, mace, \\w*hammer, \\w*staff, flail, morningstar, sap, sling, gauntlet, nunchaku, bolas, shield, cestus, earth breaker, sai, tetsubo, pistol, musket, rifle, revolver`);
const POINTED =
  named(`bite, gore, sting, spike, spiked \\w+, horn, tusk, quill, \\w*spear, \\w*bow, dagger, short sword, shortsword, rapier, lance, javelin, trident, pick,
  dart, shuriken, morningstar, scythe, halberd, ranseur, starknife, siangham, urgrosh, hooked hammer, arrow, bolt,
  gladius, pike, estoc, harpoon, wakizashi, spine, pistol, musket, rifle, revolver`);
const EDGED =
  named(`bite, claw, foreclaw, talon, longsword, greatsword, bastard sword, two-bladed sword, \\w*axe, scimitar, falchion, dagger, sickle, scythe, glaive, guisarme,
  halberd, kukri, kama, whip, curve blade, katana, urgrosh, swarm, cutlass, machete, falcata, khopesh, bardiche, naginata,
  nodachi, wakizashi, temple sword, sawtooth sabre`);
const NATURAL = named(
  'bite, claw, foreclaw, talon, gore, slam, sting, tentacle, hoof, hooves, wing, tail, pincer, tongue, horn, tusk, stomp, vine, swarm, touch, strand',
);
const SECONDARY = named('tentacle, hoof, hooves, wing, tail, pincer');
const TWO_HANDED = named(
  'great\\w+, falchion, glaive, guisarme, halberd, heavy flail, lance, longspear, spear, quarterstaff, ranseur, scythe, curve blade, earth breaker, bardiche, naginata, nodachi, tetsubo',
);
const NIMBLE = named(
  'dagger, short sword, shortsword, rapier, whip, kukri, kama, sickle, sap, light \\w+, handaxe, unarmed strike, spiked chain, curve blade, starknife, gauntlet',
);
const MECHANICAL = named('crossbow, ray, pistol, musket');
const BOW = named('longbow, shortbow, bow');

/** What each word in a weapon's name makes it count as. */
const QUALITIES: [RegExp, string][] = [
  [/cold iron/i, 'cold iron'],
  [/silver|mithral/i, 'silver'],
  [/adamantine/i, 'adamantine'],
  [/\bholy\b/i, 'good'],
  [/\bunholy\b/i, 'evil'],
  [/axiomatic/i, 'lawful'],
  [/anarchic/i, 'chaotic'],
  [/ghost touch|brilliant energy/i, 'ghost touch'],
];

/** By the least enhancement bonus that gives them. */
const BY_ENHANCEMENT: [number, readonly string[]][] = [
  [1, ['magic']],
  [3, ['cold iron', 'silver']],
  [4, ['adamantine']],
  [5, ALIGNMENTS],
  [6, ['epic']],
];
const ENERGY_OF: [RegExp, string][] = [
  [/flaming/i, 'fire'],
  [/frost|icy/i, 'cold'],
  [/shock/i, 'electricity'],
  [/corrosive/i, 'acid'],
];

/** The words for what a weapon is made of or imbued with. */
export const WEAPON_WORDS = [...BY_ENHANCEMENT.flatMap(([, words]) => words), 'ghost touch'];

export const isNatural = oncePer(({ name }: Attack): boolean => NATURAL.test(name));

export function isLight(attack: Attack): boolean {
  return isNatural(attack) || NIMBLE.test(attack.name);
}

export function takesBothHands(attack: Attack): boolean {
  return (attack.kind === 'melee' ? TWO_HANDED : BOW).test(attack.name);
}

/** A ray or a ghost's touch, and not a blade or a bullet that only has to touch. */
export function isMereTouch(attack: Attack): boolean {
  const words = [...traitsInName(attack), ...attack.damageType.split(' ')];
  return attack.touch && enhancementOf(attack) === 0 && !EDGES.some((edge) => words.includes(edge));
}

export const enhancementOf = oncePer(({ name }: Attack): number =>
  Number(/(?:^| )\+(\d)(?![\d ]*str)/i.exec(name)?.[1] ?? 0),
);

/** Masterwork gives the attack roll what +1 would. */
export function craftOf(attack: Attack): number {
  return enhancementOf(attack) || Number(/\b(?:mwk|masterwork)\b/i.test(attack.name));
}

export function traitsOfEnhancement(bonus: number): string[] {
  return BY_ENHANCEMENT.flatMap(([least, words]) => (bonus >= least ? words : []));
}

export const traitsInName = oncePer(({ name }: Attack): readonly string[] => {
  const edges = [BLUNT, POINTED, EDGED].flatMap((pattern, index) =>
    pattern.test(name) ? (EDGES[index] ?? []) : [],
  );
  return [...edges, ...QUALITIES.flatMap(([pattern, word]) => (pattern.test(name) ? word : []))];
});

/** For extra dice that are printed with no type. */
export function energyInName({ name }: Attack): string[] {
  return ENERGY_OF.flatMap(([pattern, word]) => (pattern.test(name) ? word : [])).slice(0, 1);
}

/** A bow passes on a weak arm, and not a stronger one than it was made for. */
export function takesStrength(attack: Attack): 'fully' | 'if lower' | 'not' {
  if (attack.touch || MECHANICAL.test(attack.name) || attack.bonuses.length === 0) return 'not';
  return attack.kind === 'ranged' && BOW.test(attack.name) ? 'if lower' : 'fully';
}

export function isSecondary(attack: Attack, routine: readonly Attack[]): boolean {
  return SECONDARY.test(attack.name) && routine.length > 1;
}

export function naturalStrengthTimes(attack: Attack, routine: readonly Attack[]): number {
  if (routine.length === 1 && attack.count === 1) return 1.5;
  return isSecondary(attack, routine) ? 0.5 : 1;
}

/** How many times the Strength bonus is in its damage. The printed number is the best witness. */
export function strengthTimes(
  attack: Attack,
  routine: readonly Attack[],
  modifier: number,
): number {
  const usual = isNatural(attack)
    ? naturalStrengthTimes(attack, routine)
    : attack.kind === 'melee' && TWO_HANDED.test(attack.name)
      ? 1.5
      : 1;
  // A penalty is never multiplied, so it tells nothing.
  if (modifier <= 0) return usual;
  const flat = (formulaAt(attack.damage ?? undefined)?.bonus ?? 0) - enhancementOf(attack);
  return [usual, 1, 1.5, 0.5].find((times) => Math.floor(times * modifier) === flat) ?? usual;
}
