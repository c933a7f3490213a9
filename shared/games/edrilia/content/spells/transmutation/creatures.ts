// The creatures whose shapes are most often taken, by the option of the spell that offers them.

/** Its dice are bare. With no reach, it has the usual one of its size. */
export type Kin = [
  name: string,
  attacks: string,
  speed: string,
  reach?: string,
  abilities?: string,
];

// prettier-ignore
export const KIN: Record<string, Kin[]> = {
  'Diminutive animal': [['Toad', '', '5 ft.'], ['Bat', 'bite (1d3)', '5 ft., fly 40 ft.']],
  'Tiny animal': [['Cat', '2 claws (1d2), bite (1d3)', '30 ft.'], ['Hawk', '2 talons (1d4)', '10 ft., fly 60 ft.']],
  'Small animal': [['Dog', 'bite (1d4)', '40 ft.'], ['Eagle', '2 talons (1d4), bite (1d4)', '10 ft., fly 80 ft.']],
  'Medium animal': [
    ['Wolf', 'bite (1d6 plus trip)', '50 ft.'],
    ['Leopard', 'bite (1d6 plus grab), 2 claws (1d3)', '30 ft.', '5 ft.', 'Pounce'],
    ['Boar', 'gore (1d8)', '40 ft.'],
  ],
  'Large animal': [
    ['Tiger', '2 claws (1d8 plus grab), bite (2d6 plus grab)', '40 ft.', '5 ft.', 'Pounce'],
    ['Dire tiger', '2 claws (2d4 plus grab), bite (2d6 plus grab)', '40 ft.', '5 ft.', 'Pounce'],
    ['Dire bear', '2 claws (1d6 plus grab), bite (1d8)', '40 ft.', '5 ft.'],
    ['Dire wolf', 'bite (1d8 plus trip)', '50 ft.', '5 ft.'],
    ['Dire ape', 'bite (1d6), 2 claws (1d4)', '30 ft.', '10 ft.'],
  ],
  'Huge animal': [
    ['Elephant', 'gore (2d8), slam (2d6)', '40 ft.', '10 ft.'],
    ['Triceratops', 'gore (2d10)', '30 ft.', '15 ft.'],
    ['Stegosaurus', 'tail (4d6 plus trip)', '30 ft.', '15 ft.'],
  ],
  'Medium magical beast': [['Worg', 'bite (1d6 plus trip)', '50 ft.']],
  'Large magical beast': [
    ['Griffon', 'bite (1d6), 2 talons (1d6)', '30 ft., fly 80 ft.', '5 ft.', 'Pounce'],
    ['Owlbear', '2 claws (1d6 plus grab), bite (1d6)', '30 ft.', '5 ft.'],
  ],
  'Large plant': [['Shambling mound', '2 slams (2d6 plus grab)', '20 ft.']],
  'Huge plant': [['Treant', '2 slams (2d6)', '30 ft.']],
};

/** Strength, Dexterity, Constitution and natural armor. */
export type Build = [number, number, number, number];
export type Element = 'air' | 'earth' | 'fire' | 'water';
type Elemental = [Build, attacks: string, speed: string];

/** By the rank of the spell that first offers them. A fire elemental's burn deals the dice of its slam. */
// prettier-ignore
export const ELEMENTALS: [size: 'Small' | 'Medium' | 'Large' | 'Huge', Record<Element, Elemental>][] = [
  ['Small', {
    air: [[0, 2, 0, 2], 'slam (1d4)', 'fly 60 ft.'], earth: [[2, 0, 0, 4], 'slam (1d6)', '20 ft.'],
    fire: [[0, 2, 0, 2], 'slam (1d4 plus burn)', '50 ft.'], water: [[0, 0, 2, 4], 'slam (1d6)', '20 ft., swim 60 ft.'] }],
  ['Medium', {
    air: [[0, 4, 0, 3], 'slam (1d6)', 'fly 60 ft.'], earth: [[4, 0, 0, 5], 'slam (1d8)', '20 ft.'],
    fire: [[0, 4, 0, 3], 'slam (1d6 plus burn)', '50 ft.'], water: [[0, 0, 4, 5], 'slam (1d8)', '20 ft., swim 60 ft.'] }],
  ['Large', {
    air: [[2, 4, 0, 4], '2 slams (1d8)', 'fly 60 ft.'], earth: [[6, -2, 2, 6], '2 slams (2d6)', '20 ft.'],
    fire: [[0, 4, 2, 4], '2 slams (1d8 plus burn)', '50 ft.'], water: [[2, -2, 6, 6], '2 slams (1d8)', '20 ft., swim 60 ft.'] }],
  ['Huge', {
    air: [[4, 6, 0, 4], '2 slams (2d6)', 'fly 120 ft.'], earth: [[8, -2, 4, 6], '2 slams (2d8)', '20 ft.'],
    fire: [[0, 6, 4, 4], '2 slams (2d6 plus burn)', '60 ft.'], water: [[4, -2, 8, 6], '2 slams (2d6)', '20 ft., swim 120 ft.'] }],
];

// prettier-ignore
export const DRAGONS: [colour: string, breath: 'line' | 'cone', energy: string, resists: number, weakness: string, moves: string][] = [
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
  size: 'Medium' | 'Large' | 'Huge';
  build: Build;
  reduction: string;
  /** These four are of its breath. */
  line: number;
  cone: number;
  dice: string;
  limit: string;
  attacks: string;
  speed: string;
  reach: string;
}

// prettier-ignore
export const DRAGON_RANKS: Record<1 | 2 | 3, DragonRank> = {
  1: { size: 'Medium', build: [4, 0, 2, 4], reduction: '', line: 60, cone: 30, dice: '6d8', limit: '1/day',
    attacks: 'bite (1d8), 2 claws (1d6), 2 wings (1d4)', speed: 'fly 60 ft.', reach: '5 ft.' },
  2: { size: 'Large', build: [6, 0, 4, 6], reduction: 'DR 5/magic', line: 80, cone: 40, dice: '8d8', limit: 'every 1d4 rounds, 2/day',
    attacks: 'bite (2d6), 2 claws (1d8), 2 wings (1d6), tail slap (1d8)', speed: 'fly 90 ft.', reach: '5 ft. (10 ft. with bite)' },
  3: { size: 'Huge', build: [10, 0, 8, 8], reduction: 'DR 10/magic', line: 100, cone: 50, dice: '12d8', limit: 'every 1d4 rounds',
    attacks: 'bite (2d8), 2 claws (2d6), 2 wings (1d8), tail slap (2d6)', speed: 'fly 120 ft.', reach: '10 ft. (15 ft. with bite)' },
};
