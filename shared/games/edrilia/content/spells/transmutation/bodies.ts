import type { Action, ActionNode } from '../../../../../kernel/model/action';
import type { Lent } from '../../../sheet/lent';
import {
  atDc,
  bonus,
  choose,
  ends,
  gm,
  hurt,
  kills,
  lasts,
  negates,
  only,
  partial,
  unlessOpposed,
  unlessUnwilling,
  upTo,
  type Lasting,
} from '../words';
import { harmlessAnimals, RESIZINGS } from './forms';

// The transmutations that change a body's size or substance.

const bySize = (resizes: 1 | -1): [Lent, string] => [
  { resizes },
  `one size ${resizes > 0 ? 'larger' : 'smaller'}, with its space, reach and weapon dice`,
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

export const resizesPeople = (step: 1 | -1, most: string): Action => [
  upTo(most, only('humanoid', unlessUnwilling(resized(step), 'fortitude'))),
];

/** It adds to no lesser growth. */
function greatGrowth(bonuses: ReturnType<typeof bonus>[], more: Lasting = {}): ActionNode {
  return lasts({
    ...more,
    bonuses: [...bonuses, bonus(-2, 'size', 'dexterity'), bonus(-1, 'size', 'attack', 'defense')],
    lends: bySize(1),
    kinds: ['might'],
    suspends: { kinds: ['enlargement'] },
  });
}

export function growsAnimal(): ActionNode {
  const grown = greatGrowth([
    bonus(8, 'size', 'strength'),
    bonus(4, 'size', 'constitution'),
    bonus(2, 'natural armor', 'defense'),
  ]);
  return only('animal', [
    only('colossal', [], unlessUnwilling({ ...grown, origin: 'grown' }, 'fortitude')),
  ]);
}

/** `bypass` is the alignment that passes its damage reduction. */
export function mighty(bypass: string): ActionNode {
  const might = greatGrowth(
    [bonus(4, 'size', 'strength', 'constitution'), bonus(2, 'enhancement', 'defense')],
    { amount: '5 + 5 per 15 levels max 1', wards: `DR #/${bypass}` },
  );
  return { ...might, origin: 'mighty' };
}

/** What the bearer of an effect can do to itself. */
const byItsBearer = (step: ActionNode): Lasting => ({
  marks: { isForBearer: true },
  on: { used: [step] },
});

export const GASEOUS = 'gaseous form';

export const vaporous = ({ kinds = [], ...more }: Lasting = {}): ActionNode =>
  lasts({
    ...more,
    wards: 'DR 10/magic; immune poison, critical hits, precision',
    lends: [
      { isGaseous: true, barsCasting: 'spells' },
      'flies 10 ft, with no armor, attacks or spells',
    ],
    kinds: [GASEOUS, ...kinds],
  });

export function windWalk(): ActionNode {
  const solid = lasts({
    name: 'Solid again',
    suspends: { kinds: ['wind walk'] },
    ...byItsBearer(ends()),
  });
  return vaporous({ name: 'Cloud form', kinds: ['wind walk'], ...byItsBearer(solid) });
}

export const ethereal = (): Action => [
  lasts({
    conditions: ['invisible'],
    bonuses: [bonus(-50, 'untyped', 'speedShare')],
    lends: [
      { harmedBy: 'force', barsAttacks: 'Ethereal' },
      'takes no damage but force, and cannot attack',
    ],
  }),
  gm(
    'an ethereal creature goes through anything and cannot affect the material world, from which only force and abjurations reach it. Ending inside a solid costs 1d6 for each 5 ft to open space',
  ),
];

export const blinking = (): ActionNode =>
  lasts({
    bonuses: [bonus(50, 'untyped', 'missChance'), bonus(2, 'untyped', 'attack')],
    lends: [
      {
        isBlinking: true,
        spellFailure: { percent: 20 },
        missesOwn: 20,
        eludesSpells: 50,
        halves: ['area'],
      },
      'its own attacks and spells fail on 20%, spells aimed at it on 50%, and areas deal half',
    ],
  });

export const ironBody = (): ActionNode =>
  lasts({
    bonuses: [
      bonus(6, 'enhancement', 'strength'),
      bonus(-6, 'untyped', 'dexterity'),
      bonus(-50, 'untyped', 'speedShare'),
    ],
    lends: [
      {
        halves: ['acid', 'fire'],
        hasIronFists: true,
        spellFailure: { percent: 35, isArcane: true },
      },
      'takes half of acid and fire damage, has fists like clubs, and loses 35% of its arcane spells',
    ],
    wards:
      'DR 15/adamantine; immune blindness, critical hits, ability damage, deafness, disease, electricity, poison, stunning',
  });

/** Its Dexterity is 0 for AC alone: no bonus, and the penalty of that score. */
export const treeShape = (): ActionNode => ({
  ...lasts({
    conditions: ['flat-footed'],
    bonuses: [
      bonus(10, 'natural armor', 'defense'),
      bonus(-5, 'untyped', 'defense'),
      bonus(-1, 'size', 'attack', 'defense'),
    ],
    wards: 'immune critical hits',
    lends: [
      { shape: { size: 'large', melds: true, attacks: '', speed: '0 ft.' } },
      'a Large tree, which cannot move',
    ],
    suspends: { kinds: RESIZINGS },
  }),
  origin: 'polymorph',
});

export function meldedIntoStone(): ActionNode {
  const leaving = choose({
    'Step out': [ends()],
    'Forced out': [ends(), hurt('5d6')],
    'The stone is destroyed': [
      ends(),
      atDc(18, partial('fortitude', { fail: [kills()], pass: [hurt('5d6')] })),
    ],
  });
  return lasts({
    name: 'In the stone',
    lends: [
      { harmedBy: 'nothing', barsAttacks: 'Inside the stone', speedAtMost: 0 },
      'out of harm’s way, and cannot attack',
    ],
    ...byItsBearer(leaving),
  });
}

export const petrifies = (): ActionNode =>
  only('living', [
    only(
      'elemental or plant or incorporeal',
      [],
      [negates('fortitude', lasts({ conditions: ['petrified'], for: 'ever' }))],
    ),
  ]);

export function balefully(): ActionNode {
  const mind = partial('will', {
    fail: [
      lasts({
        name: 'Animal mind',
        lends: [
          { barsCasting: 'all', scoresAtMost: { intelligence: 2 } },
          'no spells, and an animal’s Intelligence',
        ],
      }),
      gm('it has the animal’s alignment, Wisdom and Charisma, and loses its special abilities'),
    ],
  });
  const rest = gm(
    'the animal has 1 Hit Die at most. It can take no other shape, though a shapechanger can return to its own',
  );
  const changed = negates('fortitude', harmlessAnimals(), rest, mind);
  return only('incorporeal', [], [only({ bears: [GASEOUS] }, [], [changed])]);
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
