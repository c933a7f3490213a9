import type { Action, ActionNode } from '../../../../../kernel/model/action';
import type { ScoreId } from '../../../sheet/conditions';
import type { Shape } from '../../../sheet/lent';
import { bonus, choose, gm, lasts } from '../words';
import { type Build, DRAGON_RANKS, DRAGONS, ELEMENTALS, KIN, type Kin } from './creatures';

// The shapes that the polymorph spells offer. A rank is the numeral in a spell's name.

/** On attack rolls and AC, against a Medium creature's. */
const SIZE_MODIFIERS = { Diminutive: 4, Tiny: 2, Small: 1, Medium: 0, Large: -1, Huge: -2 };
type Size = keyof typeof SIZE_MODIFIERS;

const BODILY: ScoreId[] = ['strength', 'dexterity', 'constitution'];

/** The kinds of the spells that change a size, none of which works on another shape. */
export const RESIZINGS = ['enlargement', 'reduction', 'might'];

interface Gifts extends Omit<Shape, 'size'> {
  wards?: string;
  bonuses?: ReturnType<typeof bonus>;
  hasDarkvision?: true;
}

function shapeWords(size: Size, { melds, attacks, abilities }: Gifts): string {
  const powers = abilities?.split('\n').map((line) => line.replace(/ \(.*/, '').toLowerCase());
  return [size, melds && 'gear melded', attacks, ...(powers ?? [])].filter(Boolean).join(', ');
}

/** A creature has one shape at a time, so each takes the place of the last. */
export function shape(size: Size, build: Build, gifts: Gifts = {}): ActionNode {
  const { wards = '', bonuses: more = [], hasDarkvision, ...body } = gifts;
  const bonuses = [
    ...BODILY.flatMap((score, index) => bonus(build[index] ?? 0, 'size', score)),
    ...bonus(build[3], 'natural armor', 'defense'),
    ...bonus(SIZE_MODIFIERS[size], 'size', 'attack', 'defense'),
    ...more,
  ];
  const lent = {
    shape: { size: size.toLowerCase(), ...body },
    ...(hasDarkvision && { hasDarkvision }),
  };
  const effect = lasts({
    bonuses: [bonuses.filter(({ value }) => value !== 0)],
    wards,
    lends: [lent, shapeWords(size, gifts)],
    suspends: { kinds: RESIZINGS },
  });
  return { ...effect, origin: 'polymorph' };
}

function ofRank(rank: number, texts: string[]): string {
  return texts[rank - 1] ?? '';
}

export const humanoids = (): Action => [
  choose({
    'Medium humanoid': [shape('Medium', [2, 0, 0, 0])],
    'Small humanoid': [shape('Small', [0, 2, 0, 0])],
  }),
  gm('where the form has them: darkvision 60 ft, low-light vision, scent, swim 30 ft'),
];

/** One option of a spell, with the first rank that has it. */
type Offered = [rank: number, size: Size, build: Build, bonuses?: Gifts['bonuses']];

// prettier-ignore
const ANIMALS: Offered[] = [
  [1, 'Medium', [2, 0, 0, 2]], [1, 'Small', [0, 2, 0, 1]],
  [2, 'Large', [4, -2, 0, 4]], [2, 'Tiny', [-2, 4, 0, 1]],
  [3, 'Huge', [6, -4, 0, 6]], [3, 'Diminutive', [-4, 6, 0, 1]],
];
// prettier-ignore
const MAGICAL_BEASTS: Offered[] = [
  [3, 'Medium', [4, 0, 0, 4]], [3, 'Small', [0, 4, 0, 2]],
  [4, 'Large', [6, -2, 2, 6]], [4, 'Tiny', [-2, 8, 0, 3]],
];
// prettier-ignore
const PLANTS: Offered[] = [
  [1, 'Medium', [2, 0, 0, 2], bonus(2, 'enhancement', 'constitution')], [1, 'Small', [0, 0, 2, 2]],
  [2, 'Large', [4, 0, 2, 4]], [3, 'Huge', [8, -2, 4, 6]],
];

const FLIGHT_A_RANK = 30;

/** The first rank gives no special attacks, and each limits flight. */
function giftsOf([, attacks, speed, reach, abilities]: Kin, rank: number): Gifts {
  return {
    attacks: rank > 1 ? attacks : attacks.replaceAll(/ plus \w+/g, ''),
    speed: speed.replace(/(?<=fly )\d+/, (feet) =>
      String(Math.min(Number(feet), rank * FLIGHT_A_RANK)),
    ),
    ...(reach && { reach }),
    ...(abilities && rank > 1 && { abilities }),
  };
}

function creatureOf(label: string, [, size, build, bonuses = []]: Offered, rank: number): Action {
  const another = [
    shape(size, build, { melds: true, bonuses }),
    gm('the form’s natural attacks, speed and reach, in place of those on the sheet'),
  ];
  const known = (KIN[label] ?? []).map((kin): [string, Action] => [
    kin[0],
    [shape(size, build, { melds: true, bonuses, ...giftsOf(kin, rank) })],
  ]);
  return known.length > 0 ? [choose({ ...Object.fromEntries(known), Another: another })] : another;
}

/** Those up to a rank, the newest first. */
function formsOf(rank: number, types: Record<string, Offered[]>): ActionNode {
  const options = Object.entries(types)
    .flatMap(([type, all]) => all.map((offered) => ({ label: `${offered[1]} ${type}`, offered })))
    .filter(({ offered }) => offered[0] <= rank)
    .sort((first, second) => second.offered[0] - first.offered[0]);
  return choose(
    Object.fromEntries(
      options.map(({ label, offered }) => [label, creatureOf(label, offered, rank)]),
    ),
  );
}

const speechless = (): ActionNode =>
  gm(
    'it can use no item, and can cast only spells that its form can speak and gesture, without materials',
  );

const BEAST_GIFTS = [
  'climb, fly or swim 30 ft, darkvision 60 ft, low-light vision, scent',
  'climb, fly or swim 60 ft, darkvision 60 ft, low-light vision, scent, grab, pounce, trip',
  'climb, fly or swim 90 ft, burrow and blindsense 30 ft, darkvision 60 ft, low-light vision, scent, constrict, ferocity, grab, jet, poison, pounce, rake, trample, trip, web',
  'fly or swim 120 ft, climb and darkvision 90 ft, burrow, blindsense and tremorsense 60 ft, low-light vision, scent, breath weapon, constrict, ferocity, grab, jet, poison, pounce, rake, rend, roar, spikes, trample, trip, web, its vulnerabilities, and resistance 20 to what it resists or is immune to',
];

const beastGifts = (rank: number): Action => [
  gm(`where the form has them: ${ofRank(rank, BEAST_GIFTS)}`),
  speechless(),
];

export const beasts = (rank: number): Action => [
  formsOf(rank, { animal: ANIMALS, 'magical beast': MAGICAL_BEASTS }),
  ...beastGifts(rank),
];

export const animals = (): Action => [formsOf(3, { animal: ANIMALS }), ...beastGifts(3)];

export const harmlessAnimals = (): ActionNode =>
  formsOf(3, { animal: ANIMALS.filter(([, size]) => SIZE_MODIFIERS[size] > 0) });

export function elementals(rank: number): Action {
  const wardsOf = (element: string): string =>
    [
      element === 'fire' && 'resist fire 20; vulnerable to cold',
      rank >= 3 && 'immune bleed, critical hits, precision',
      rank >= 4 && 'DR 5/-',
    ]
      .filter(Boolean)
      .join('; ');
  const forms = ELEMENTALS.slice(0, rank)
    .reverse()
    .flatMap(([size, elements]) =>
      Object.entries(elements).map(([element, [build, attacks, speed]]): [string, Action] => {
        const burn = element === 'fire' && {
          abilities: `Burn (${/\dd\d/.exec(attacks)?.[0]}, DC #)`,
        };
        const gifts: Gifts = { melds: true, hasDarkvision: true, attacks, speed, ...burn };
        return [
          `${size} ${element} elemental`,
          [shape(size, build, { ...gifts, wards: wardsOf(element) })],
        ];
      }),
    );
  const swims = rank >= 4 ? '60 ft (120 if Huge)' : '60 ft';
  return [
    choose(Object.fromEntries(forms)),
    gm(
      `air has whirlwind, earth has earth glide, and water swims ${swims}, breathes water and has vortex`,
    ),
    speechless(),
  ];
}

const PLANT_GIFTS = [
  'its vulnerabilities',
  'its vulnerabilities, and resistance 20 to what it resists or is immune to',
  'trample, DR, regeneration 5, its vulnerabilities, and resistance 20 to what it resists or is immune to',
];

export const plants = (rank: number): Action => [
  formsOf(rank, { plant: PLANTS }),
  gm(
    `a rooted form moves 5 ft. Where the form has them: darkvision 60 ft, low-light vision, constrict, grab, poison, ${ofRank(rank, PLANT_GIFTS)}`,
  ),
  speechless(),
];

export function giants(rank: 1 | 2): Action {
  const large = shape('Large', [6, -2, 4, 4]);
  const gifts =
    'low-light vision, and where the form has them: darkvision 60 ft, regeneration 5, rock catching, its vulnerabilities';
  const lesser = gm(
    `${gifts}, rend 2d6, rocks thrown 60 ft for 2d6, and resistance 20 to what it resists or is immune to`,
  );
  if (rank === 1) return [large, lesser];
  const greater = gm(
    `${gifts}, swim 60 ft, rend 2d8, rocks thrown 120 ft for 2d10, and its immunity or resistance to one element`,
  );
  return [
    choose({
      'Huge giant': [
        shape('Huge', [8, -2, 6, 6], { bonuses: bonus(10, 'enhancement', 'landSpeed') }),
        greater,
      ],
      'Large giant': [large, lesser],
    }),
  ];
}

export function dragons(rank: 1 | 2 | 3): Action {
  const { size, build, reduction, dice, limit, line, cone, ...body } = DRAGON_RANKS[rank];
  const forms = DRAGONS.map(
    ([colour, breath, energy, resists, weakness, moves]): [string, Action] => {
      const wards = [
        rank === 3 ? `immune ${energy}` : `resist ${energy} ${resists}`,
        weakness && `vulnerable to ${weakness}`,
        reduction,
      ];
      const abilities = [
        `Breath weapon (${{ line, cone }[breath]}-ft. ${breath}, ${dice} ${energy}, Reflex DC # half, ${limit})`,
        ...(rank === 3 ? ['Frightful presence (30 ft., DC #)'] : []),
      ];
      const dragon = shape(size, build, {
        ...body,
        melds: true,
        hasDarkvision: true,
        abilities: abilities.join('\n'),
        wards: wards.filter(Boolean).join('; '),
      });
      return [`${colour} dragon`, [dragon, ...(moves ? [gm(`it has ${moves}`)] : [])]];
    },
  );
  return [
    choose(Object.fromEntries(forms)),
    gm(
      `it flies poorly, and can use no item or material component${rank === 3 ? '. It has blindsense 60 ft' : ''}`,
    ),
  ];
}
