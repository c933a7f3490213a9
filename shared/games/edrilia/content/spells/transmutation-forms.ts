import type { ActionNode } from '../../../../kernel/model/action';
import type { ScoreId } from '../../sheet/conditions';
import { bonus, choose, gm, halves, hurt, lasts } from './steps';

// The shapes that the polymorph spells offer. A rank is the numeral in a spell's name.

/** On attack rolls and AC, against a Medium creature's. */
const SIZE_MODIFIERS = { Diminutive: 4, Tiny: 2, Small: 1, Medium: 0, Large: -1, Huge: -2 };
type Size = keyof typeof SIZE_MODIFIERS;

/** Strength, Dexterity, Constitution and natural armor. */
type Build = [number, number, number, number];
type Forms = Record<string, ActionNode[]>;

const BODILY: ScoreId[] = ['strength', 'dexterity', 'constitution'];

/** A creature has one shape at a time, so each takes the place of the last. */
function shape(
  size: Size,
  build: Build,
  wards = '',
  more: ReturnType<typeof bonus> = [],
  breath: Parameters<typeof lasts>[0] = {},
): ActionNode {
  const bonuses = [
    ...BODILY.flatMap((score, index) => bonus(build[index] ?? 0, 'size', score)),
    ...bonus(build[3], 'natural armor', 'defense'),
    ...bonus(SIZE_MODIFIERS[size], 'size', 'attack', 'defense'),
    ...more,
  ];
  return {
    ...lasts({ bonuses: [bonuses.filter(({ value }) => value !== 0)], wards, ...breath }),
    origin: 'polymorph',
  };
}

function upToRank<Item>(rank: number, ranks: Item[]): Item[] {
  return ranks.slice(0, rank).toReversed();
}

function merged(forms: Forms[]): Forms {
  return Object.fromEntries(forms.flatMap((each) => Object.entries(each)));
}

function ofRank(rank: number, texts: string[]): string {
  return texts[rank - 1] ?? '';
}

export const fromMedium = (): ActionNode =>
  gm(
    'the numbers are for a Medium subject, so take 1 off a Small one’s attacks and AC, and adjust the scores of any other size. Change CMB, CMD and reach for the new size',
  );

export const melded = (): ActionNode =>
  gm(
    'unless the shape is humanoid or giant, gear melds into it: take armor and shield off AC, and use its natural attacks',
  );

export const humanoids = (): ActionNode[] => [
  choose({
    'Medium humanoid': [shape('Medium', [2, 0, 0, 0])],
    'Small humanoid': [shape('Small', [0, 2, 0, 0])],
  }),
  gm('where the form has them: darkvision 60 ft, low-light vision, scent, swim 30 ft'),
];

const animalRanks = (): Forms[] => [
  {
    'Medium animal': [shape('Medium', [2, 0, 0, 2])],
    'Small animal': [shape('Small', [0, 2, 0, 1])],
  },
  {
    'Large animal': [shape('Large', [4, -2, 0, 4])],
    'Tiny animal': [shape('Tiny', [-2, 4, 0, 1])],
  },
  {
    'Huge animal': [shape('Huge', [6, -4, 0, 6])],
    'Diminutive animal': [shape('Diminutive', [-4, 6, 0, 1])],
  },
];

const magicalBeastRanks = (): Forms[] => [
  {},
  {},
  {
    'Medium magical beast': [shape('Medium', [4, 0, 0, 4])],
    'Small magical beast': [shape('Small', [0, 4, 0, 2])],
  },
  {
    'Large magical beast': [shape('Large', [6, -2, 2, 6])],
    'Tiny magical beast': [shape('Tiny', [-2, 8, 0, 3])],
  },
];

const BEAST_GIFTS = [
  'climb, fly or swim 30 ft, darkvision 60 ft, low-light vision, scent',
  'climb, fly or swim 60 ft, darkvision 60 ft, low-light vision, scent, grab, pounce, trip',
  'climb, fly or swim 90 ft, burrow and blindsense 30 ft, darkvision 60 ft, low-light vision, scent, constrict, ferocity, grab, jet, poison, pounce, rake, trample, trip, web',
  'fly or swim 120 ft, climb and darkvision 90 ft, burrow, blindsense and tremorsense 60 ft, low-light vision, scent, breath weapon, constrict, ferocity, grab, jet, poison, pounce, rake, rend, roar, spikes, trample, trip, web, its vulnerabilities, and resistance 20 to what it resists or is immune to',
];

const beastGifts = (rank: number): ActionNode =>
  gm(`where the form has them: ${ofRank(rank, BEAST_GIFTS)}`);

export function beasts(rank: number): ActionNode[] {
  const animalForms = animalRanks();
  const ranks = magicalBeastRanks().map((magical, index) => ({
    ...animalForms[index],
    ...magical,
  }));
  return [choose(merged(upToRank(rank, ranks))), beastGifts(rank)];
}

export const animals = (): ActionNode[] => [
  choose(merged(upToRank(3, animalRanks()))),
  beastGifts(3),
];

export const harmlessAnimals = (): ActionNode =>
  choose(
    Object.fromEntries(
      Object.entries(merged(animalRanks())).filter(([name]) =>
        /^(?:Small|Tiny|Diminutive)/.test(name),
      ),
    ),
  );

// prettier-ignore
const ELEMENTALS: [Size, Record<string, Build>][] = [
  ['Small', { air: [0, 2, 0, 2], earth: [2, 0, 0, 4], fire: [0, 2, 0, 2], water: [0, 0, 2, 4] }],
  ['Medium', { air: [0, 4, 0, 3], earth: [4, 0, 0, 5], fire: [0, 4, 0, 3], water: [0, 0, 4, 5] }],
  ['Large', { air: [2, 4, 0, 4], earth: [6, -2, 2, 6], fire: [0, 4, 2, 4], water: [2, -2, 6, 6] }],
  ['Huge', { air: [4, 6, 0, 4], earth: [8, -2, 4, 6], fire: [0, 6, 4, 4], water: [4, -2, 8, 6] }],
];

export function elementals(rank: number): ActionNode[] {
  const wardsOf = (element: string): string =>
    [
      element === 'fire' && 'resist fire 20; vulnerable to cold',
      rank >= 3 && 'immune bleed, critical hits, precision',
      rank >= 4 && 'DR 5/-',
    ]
      .filter(Boolean)
      .join('; ');
  const forms = upToRank(rank, ELEMENTALS).flatMap(([size, builds]) =>
    Object.entries(builds).map(([element, build]): Forms => ({
      [`${size} ${element} elemental`]: [shape(size, build, wardsOf(element))],
    })),
  );
  const speed = rank >= 4 ? '60 ft (120 if Huge)' : '60 ft';
  return [
    choose(merged(forms)),
    gm(
      `darkvision 60 ft. Air flies ${speed} and has whirlwind, earth has earth glide, fire has burn, and water swims ${speed}, breathes water and has vortex`,
    ),
  ];
}

const PLANT_GIFTS = [
  'its vulnerabilities',
  'its vulnerabilities, and resistance 20 to what it resists or is immune to',
  'trample, DR, regeneration 5, its vulnerabilities, and resistance 20 to what it resists or is immune to',
];

export function plants(rank: number): ActionNode[] {
  const ranks: Forms[] = [
    {
      'Medium plant': [shape('Medium', [2, 0, 0, 2], '', bonus(2, 'enhancement', 'constitution'))],
      'Small plant': [shape('Small', [0, 0, 2, 2])],
    },
    { 'Large plant': [shape('Large', [4, 0, 2, 4])] },
    { 'Huge plant': [shape('Huge', [8, -2, 4, 6])] },
  ];
  return [
    choose(merged(upToRank(rank, ranks))),
    gm(
      `a rooted form moves 5 ft. Where the form has them: darkvision 60 ft, low-light vision, constrict, grab, poison, ${ofRank(rank, PLANT_GIFTS)}`,
    ),
  ];
}

export function giants(rank: 1 | 2): ActionNode[] {
  const large = shape('Large', [6, -2, 4, 4]);
  const gifts =
    'low-light vision, and where the form has them: darkvision 60 ft, regeneration 5, rock catching, its vulnerabilities';
  const lesser = gm(
    `${gifts}, rend 2d6, rocks thrown 60 ft for 2d6, and resistance 20 to what it resists or is immune to`,
  );
  if (rank === 1) return [large, lesser];
  const greater = gm(
    `10 ft more speed, ${gifts}, swim 60 ft, rend 2d8, rocks thrown 120 ft for 2d10, and its immunity or resistance to one element`,
  );
  return [
    choose({
      'Huge giant': [shape('Huge', [8, -2, 6, 6]), greater],
      'Large giant': [large, lesser],
    }),
  ];
}

// prettier-ignore
const DRAGONS: [colour: string, breath: 'line' | 'cone', energy: string, resists: number, weakness: string, moves: string][] = [
  ['Black', 'line', 'acid', 20, '', 'swim 60 ft'],
  ['Blue', 'line', 'electricity', 20, '', 'burrow 20 ft'],
  ['Green', 'cone', 'acid', 20, '', 'swim 40 ft'],
  ['Red', 'cone', 'fire', 30, 'cold', ''],
  ['White', 'cone', 'cold', 20, 'fire', 'swim 60 ft'],
  ['Brass', 'line', 'fire', 20, 'cold', 'burrow 30 ft'],
  ['Bronze', 'line', 'electricity', 20, '', 'swim 60 ft'],
  ['Copper', 'line', 'acid', 20, '', 'spider climb'],
  ['Gold', 'cone', 'fire', 20, '', 'swim 60 ft'],
  ['Silver', 'cone', 'cold', 30, 'fire', ''],
];

interface DragonRank {
  size: Size;
  build: Build;
  reduction: string;
  line: number;
  cone: number;
  /** Of its breath. */
  dice: string;
  gifts: string;
}

// prettier-ignore
const DRAGON_RANKS: Record<1 | 2 | 3, DragonRank> = {
  1: { size: 'Medium', build: [4, 0, 2, 4], reduction: '', line: 60, cone: 30, dice: '6d8',
    gifts: 'bite 1d8, two claws 1d6, two wings 1d4, fly 60 ft (poor), darkvision 60 ft' },
  2: { size: 'Large', build: [6, 0, 4, 6], reduction: 'DR 5/magic', line: 80, cone: 40, dice: '8d8',
    gifts: 'its breaths come 1d4 rounds apart, bite 2d6, two claws 1d8, two wings 1d6, tail 1d8, fly 90 ft (poor), darkvision 60 ft' },
  3: { size: 'Huge', build: [10, 0, 8, 8], reduction: 'DR 10/magic', line: 100, cone: 50, dice: '12d8',
    gifts: 'its breaths come 1d4 rounds apart, bite 2d8, two claws 2d6, two wings 1d8, tail 2d6, frightful presence at the spell’s DC, fly 120 ft (poor), blindsense 60 ft, darkvision 120 ft' },
};

export function dragons(rank: 1 | 2 | 3): ActionNode[] {
  const { size, build, reduction, gifts, dice, ...feet } = DRAGON_RANKS[rank];
  const forms = DRAGONS.map(([colour, breath, energy, resists, weakness, moves]): Forms => {
    const wards = [
      rank === 3 ? `immune ${energy}` : `resist ${energy} ${resists}`,
      weakness && `vulnerable to ${weakness}`,
      reduction,
    ];
    return {
      [`${colour} dragon`]: [
        shape(size, build, wards.filter(Boolean).join('; '), [], {
          ...(rank < 3 && { amount: String(rank) }),
          on: { used: [halves('reflex', [hurt(dice, energy)])] },
        }),
        gm(
          `pick the targets of its breath in a ${feet[breath]}-ft ${breath}${moves && `; it has ${moves}`}`,
        ),
      ],
    };
  });
  return [choose(merged(forms)), gm(gifts)];
}
