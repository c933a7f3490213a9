import { comparable } from '../../kernel/text';
import type { Defences } from './defence-line';

// What a creature's type and subtypes give it, whether its stat block repeats that or not.

const UNLIVING = [
  'bleed',
  'death effects',
  'disease',
  'mind-affecting effects',
  'paralysis',
  'poison',
  'sleep',
  'stunning',
  'nonlethal damage',
  'ability drain',
  'energy drain',
  'fatigue',
  'exhaustion',
];
const SHAPELESS = ['critical hits', 'flanking', 'precision damage'];

const IMMUNITIES: Record<string, string[]> = {
  undead: UNLIVING,
  construct: [...UNLIVING, 'ability damage', 'necromancy effects'],
  plant: ['mind-affecting effects', 'paralysis', 'poison', 'polymorph', 'sleep', 'stunning'],
  ooze: ['paralysis', 'poison', 'polymorph', 'sleep', 'stunning', ...SHAPELESS],
  dragon: ['paralysis', 'sleep'],
  mindless: ['mind-affecting effects'],
  elemental: ['bleed', 'paralysis', 'poison', 'sleep', 'stunning', ...SHAPELESS],
  swarm: ['critical hits', 'flanking'],
  incorporeal: ['critical hits', 'precision damage'],
  fire: ['fire'],
  cold: ['cold'],
};
const VULNERABILITIES: Record<string, string[]> = { fire: ['cold'], cold: ['fire'] };

const ALIGNMENTS: Record<string, string> = { l: 'lawful', c: 'chaotic', g: 'good', e: 'evil' };

export interface Kind {
  /** Its size, type and subtypes, in lower case. */
  words: string[];
  /** Null if none is given. A neutral creature has no words here. */
  alignment: string[] | null;
}

/** "CE Large outsider (cold, evil)". */
export function readKind(text: string): Kind {
  const plain = comparable(text);
  const [letters] = /^(?:[lnc][gne]|n)\b/.exec(plain) ?? [];
  return {
    words: plain.slice(letters?.length).match(/(?:magical |monstrous )?[a-z-]+/g) ?? [],
    alignment: letters ? [...letters].flatMap((letter) => ALIGNMENTS[letter] ?? []) : null,
  };
}

const SAME_IMMUNITY: Record<string, string> = {
  stun: 'stunning',
  stunned: 'stunning',
  paralyzed: 'paralysis',
  petrified: 'petrification',
  blinded: 'blindness',
  deafened: 'deafness',
  frightened: 'fear',
  fatigued: 'fatigue',
  exhausted: 'exhaustion',
  nauseated: 'nausea',
  poisoned: 'poison',
  charmed: 'charm',
  lightning: 'electricity',
  thunder: 'sonic',
  'magic sleep': 'sleep',
  'level drain': 'energy drain',
  'mind affecting': 'mind-affecting',
  'sneak attacks': 'precision',
};

/** One word for the ways in which an immunity is printed: "sleep effects" is "sleep". */
export function immunityKey(printed: string): string {
  const word = printed.replace(/(?<!^ability) (?:effects?|damage)$/, '');
  return Object.hasOwn(SAME_IMMUNITY, word) ? (SAME_IMMUNITY[word] ?? word) : word;
}

function givenBy(table: Record<string, string[]>, words: readonly string[]): string[] {
  return Object.entries(table).flatMap(([word, given]) => (words.includes(word) ? given : []));
}

/** The printed defences, with those that go without saying. */
export function withTraits(defences: Defences, kind: readonly string[]): Defences {
  const named = defences.immunities.flatMap((each) => /^(\w+) traits$/.exec(each)?.[1] ?? []);
  const words = [...kind, ...named, ...defences.qualities];
  const printed = defences.immunities.map(immunityKey);
  const given = givenBy(IMMUNITIES, words).filter((each) => !printed.includes(immunityKey(each)));
  const isBodiless = kind.includes('incorporeal') && !defences.qualities.includes('incorporeal');
  return {
    ...defences,
    immunities: [...new Set([...defences.immunities, ...given])],
    vulnerabilities: [...new Set([...defences.vulnerabilities, ...givenBy(VULNERABILITIES, kind)])],
    qualities: isBodiless ? [...defences.qualities, 'incorporeal'] : defences.qualities,
  };
}

/** A stat block prints a dash for the Intelligence that a creature lacks. A sheet may just leave it blank. */
export function lacksMind(
  intelligence: number | null,
  wisdom: number | null,
  kind: string,
): boolean {
  return (
    intelligence === null && wisdom !== null && /undead|construct|ooze|vermin|plant/i.test(kind)
  );
}
