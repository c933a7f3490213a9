import type { Action, ActionNode } from '../../../../kernel/model/action';
import { capitalised } from '../../../../kernel/text';
import type { WeaponSort } from '../../sheet/action-checks/arming';
import type { ScoreId } from '../../sheet/conditions';
import type { Lent } from '../../sheet/lent';
import {
  again,
  allies,
  bonus,
  byAmount,
  caster,
  choose,
  field,
  foes,
  gm,
  hitDice,
  hurt,
  kills,
  lasts,
  leaves,
  negates,
  only,
  onWeapon,
  partial,
  strikes,
  tries,
  unlessOpposed,
  upTo,
} from './steps';
import { harmlessAnimals } from './transmutation-forms';

// What several transmutations share.

/** For a spell on a place or an object: the caster bears its timer. */
export const timed = (text: string, amount?: string): ActionNode[] => [
  caster(lasts()),
  gm(text, amount),
];

/** For a gift that has no number on a sheet. */
export const granted = (text: string, amount?: string): ActionNode[] => [lasts(), gm(text, amount)];

export const raises = (score: ScoreId): ActionNode =>
  lasts({ bonuses: [bonus(4, 'enhancement', score)] });

export const enchanted = (sort: WeaponSort, amount: string): ActionNode =>
  onWeapon(sort, lasts({ amount, bonuses: [byAmount(1, 'enhancement', 'attack', 'damage')] }));

export const imbued = (sort: WeaponSort, lent: Lent, says: string): ActionNode =>
  onWeapon(sort, lasts({ lends: [lent, says] }));

export function shillelagh(): ActionNode {
  const dealing = (weaponDice: string): Action => [
    lasts({
      bonuses: [bonus(1, 'enhancement', 'attack', 'damage')],
      lends: [{ weaponDice }, `deals ${weaponDice}`],
    }),
  ];
  return caster(
    onWeapon(
      'club',
      only('small', dealing('1d8'), [only('large', dealing('3d6'), dealing('2d6'))]),
    ),
  );
}

export function aligned(): ActionNode {
  const options = ['good', 'evil', 'lawful', 'chaotic'].map((alignment): [string, Action] => [
    capitalised(alignment),
    [imbued('made', { weaponTraits: [alignment] }, `counts as ${alignment}`)],
  ]);
  return choose(Object.fromEntries(options));
}

export function magicStones(): ActionNode {
  const hits = (dice: string): Action => [hurt(dice, 'bludgeoning', { asWeapon: ['magic'] })];
  return again(
    { times: '3' },
    upTo('1', strikes([1, 'throw'], [only('undead', hits('2d6+2'), hits('1d6+1'))])),
  );
}

export function disrupting(): ActionNode {
  const destroys = only({ is: ['undead'], hitDiceAtMost: 0, addsCasterLevel: true }, [
    negates('will', kills()),
  ]);
  return onWeapon('melee', lasts({ on: { hits: [destroys] } }));
}

export function snare(): ActionNode {
  const caught = lasts({ name: 'Snared', conditions: ['entangled'], whileInside: true });
  return field({
    entered: [choose({ 'No tree': [caught], 'Hoisted by a tree': [hurt('1d6'), caught] })],
  });
}

/** An ally is taken to be willing, and only a foe saves. */
const unlessResisted = (...steps: ActionNode[]): ActionNode[] => [
  allies(steps),
  foes(negates('fortitude', steps)),
];

const bySize = (resizes: 1 | -1): [Lent, string] => [
  { resizes },
  `CMB, CMD and weapon dice of one size ${resizes > 0 ? 'larger' : 'smaller'}`,
];

/** One size up or down. The spell and its mass form are one effect, and do not add up. */
export function resized(step: 1 | -1): ActionNode {
  const bonuses = [
    bonus(2 * step, 'size', 'strength'),
    bonus(-2 * step, 'size', 'dexterity'),
    bonus(-step, 'size', 'attack', 'defense'),
  ];
  const [own, opposite] = step > 0 ? ['enlargement', 'reduction'] : ['reduction', 'enlargement'];
  return unlessOpposed(opposite, {
    ...lasts({ bonuses, kinds: [own], lends: bySize(step) }),
    origin: step > 0 ? 'enlarged' : 'reduced',
  });
}

export function resizesPeople(step: 1 | -1, most: string): ActionNode[] {
  return [
    upTo(most, only('humanoid', unlessResisted(resized(step)))),
    gm(
      step > 0
        ? 'space and reach go up a size. It adds to no other growth'
        : 'space and reach go down a size',
    ),
  ];
}

export function growsAnimal(): ActionNode {
  const grown = (modifier: number): ActionNode[] => [
    lasts({
      bonuses: [
        bonus(8, 'size', 'strength'),
        bonus(4, 'size', 'constitution'),
        bonus(-2, 'size', 'dexterity'),
        bonus(2, 'natural armor', 'defense'),
        bonus(modifier, 'size', 'attack', 'defense'),
      ],
      lends: bySize(1),
    }),
  ];
  const fromItsSize = only('huge or diminutive', grown(-2), [
    only('gargantuan or fine', grown(-4), grown(-1)),
  ]);
  return only('animal', [only('colossal', [], unlessResisted(fromItsSize))]);
}

export function slowed(length?: string): ActionNode {
  const bonuses = [
    bonus(-1, 'untyped', 'attack', 'defense', 'reflex'),
    bonus(-50, 'untyped', 'speedShare'),
  ];
  return unlessOpposed(
    'haste',
    lasts({
      conditions: ['staggered'],
      bonuses,
      kinds: ['slow'],
      ...(length && { name: 'Slowed', for: length }),
    }),
  );
}

export const vaporous = (): ActionNode =>
  lasts({ wards: 'DR 10/magic; immune poison, critical hits, precision' });

export const ethereal = (): ActionNode[] => [
  lasts({ conditions: ['invisible'] }),
  gm(
    'an ethereal creature goes through anything at half speed and cannot affect the material world, from which only force and abjurations reach it. Ending inside a solid costs 1d6 for each 5 ft to open space',
  ),
];

export function entangling(): ActionNode {
  const grasp = partial('reflex', {
    fail: [lasts({ conditions: ['entangled'], whileInside: true })],
  });
  const ofTheFree = only({ has: ['entangled'] }, [], [grasp]);
  return field({ appeared: [grasp], entered: [grasp], sourceTurnStarted: [ofTheFree] });
}

export function spikes(dice: string): ActionNode[] {
  const lamed = [
    lasts({ name: 'Half speed', bonuses: [bonus(-50, 'untyped', 'speedShare')], for: '24 hours' }),
    gm('a cure spell ends the half speed, and so do 10 minutes and a Heal check at the spell’s DC'),
  ];
  return [
    field({ entered: [hurt(dice, 'piercing'), partial('reflex', { fail: lamed })] }),
    gm(`the first 5 ft walked into it are rolled for you, and each further 5 ft deals ${dice}`),
  ];
}

/** In each of its seven rounds. */
const METAL_DICE = ['', '1d4', '2d4', '2d4', '2d4', '1d4', ''];

/** Each round is an effect of its own, which the next replaces as its bearer's turn starts. */
function metalFrom(round: number, spell: string, energy: string): ActionNode {
  const dice = METAL_DICE[round - 1];
  const next = [
    ...(dice ? [hurt(dice, energy, { recurs: true })] : []),
    ...(round < METAL_DICE.length ? [metalFrom(round + 1, spell, energy)] : []),
  ];
  const effect = lasts({
    ...(round > 1 && { for: `${METAL_DICE.length + 1 - round} rounds` }),
    ...(next.length > 0 && { on: { turnStarted: next } }),
  });
  return {
    ...effect,
    origin: spell,
    summary:
      round > 1
        ? `${dice ? `${dice} ${energy}` : 'no damage'} as its next turn starts`
        : `1d4 ${energy} in rounds 2 and 6, and 2d4 in rounds 3 to 5, of 7 rounds`,
  };
}

export function tempersMetal(spell: string, energy: 'fire' | 'cold'): ActionNode[] {
  const opposite = energy === 'fire' ? 'cold' : 'fire';
  return [
    upTo('1 per 2 levels', negates('will', metalFrom(1, spell, energy))),
    gm(
      `without metal armor, shield or weapon it is 1 point for each die. Damage by ${opposite} cancels it point for point, and under water it deals ${energy === 'fire' ? 'half' : 'none'}`,
    ),
  ];
}

export const swaysPlants = (text: string): ActionNode =>
  only('plant', [hitDice('2 per level', negates('will', lasts(), gm(text)))]);

export const petrifies = (): ActionNode =>
  only('living', [negates('fortitude', lasts({ conditions: ['petrified'], for: 'ever' }))]);

export function balefully(): ActionNode {
  const mind = partial('will', {
    fail: [
      lasts({ name: 'Animal mind', for: 'ever' }),
      gm('it has the animal’s mind and alignment, and loses its spells and special abilities'),
    ],
  });
  const rest = gm(
    'it is an animal of 1 Hit Die at most, with its gear melded, and can take no other shape unless it is a shapechanger. The numbers are for a Medium subject',
  );
  return only('living', [
    only('incorporeal', [], [negates('fortitude', harmlessAnimals(), rest, mind)]),
  ]);
}

// prettier-ignore
const LIKENESSES: [factor: string, length: string][] = [
  ['9 or more', 'ever'], ['7', '7 days'], ['6', '2 days'], ['5', '12 hours'], ['4', '3 hours'], ['2', '1 hour'], ['0', '20 minutes'],
];

/** The closer the new shape is to the old, the longer it holds. */
export function byLikeness(): ActionNode[] {
  return [
    gm(
      'count likeness as 5 for the same kingdom, and 2 each for the same class, the same size, a related thing and no higher Intelligence',
    ),
    choose(
      Object.fromEntries(
        LIKENESSES.map(([factor, length]) => [
          `Likeness ${factor}: ${length === 'ever' ? 'permanent' : length}`,
          [lasts({ for: length })],
        ]),
      ),
    ),
    gm(
      'the new shape’s numbers, as greater polymorph gives them. Scores that it lacked are 10 if bodily and 5 if mental',
    ),
  ];
}

export const choking = (): ActionNode =>
  negates(
    'fortitude',
    lasts({ bonuses: [bonus(-4, 'untyped', 'strength', 'dexterity')], whileInside: true }),
  );

export const buffeted = (): ActionNode =>
  negates('fortitude', gm('whoever fails suffers the wind, by its strength and their size'));

/** `bypass` is the alignment that passes its damage reduction. */
export function mighty(bypass: string): ActionNode {
  return lasts({
    amount: '5 + 5 per 15 levels max 1',
    wards: `DR #/${bypass}`,
    lends: bySize(1),
    bonuses: [
      bonus(4, 'size', 'strength', 'constitution'),
      bonus(-2, 'size', 'dexterity'),
      bonus(2, 'enhancement', 'defense'),
      bonus(-1, 'size', 'attack', 'defense'),
    ],
  });
}

export function wooden(...gear: ('weapons' | 'armor')[]): ActionNode {
  const penalties = {
    weapons: bonus(-2, 'untyped', 'attack', 'damage'),
    armor: bonus(-2, 'armor', 'defense'),
  };
  return lasts({ name: 'Wooden gear', bonuses: gear.map((each) => penalties[each]), for: 'ever' });
}

export function farManeuvers(): ActionNode {
  const bonused: Parameters<typeof tries>[1] = [0, 'casting'];
  return choose({
    'Bull rush': [tries('bull rush', bonused)],
    Disarm: [tries('disarm', bonused, leaves('disarmed', 'ever'))],
    Grapple: [tries('grapple', bonused, leaves('grappled', '1 round'))],
    Trip: [tries('trip', bonused, leaves('prone', 'ever'))],
  });
}
