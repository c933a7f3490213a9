import { checking } from '../../../../actions/nodes/check';
import { UNTYPED } from '../../../../actions/numbers/bonuses';
import { DEAD } from '../../../../kernel/engine/reader';
import type { Action, ActionNode } from '../../../../kernel/model/action';
import { SCORES } from '../../sheet/conditions';
import { FED_BY_DEATH } from '../../sheet/nature';
import { reviving } from '../../sheet/action-checks/remedies';
import { ENERGY_DRAINED, SCORE_IDS } from '../../sheet/scores';
import { MONSTER_LISTS, NATURE_LISTS, TAKES_A_TEMPLATE } from '../starters/summoning-lists';
import { held } from './patterns';
import {
  again,
  against,
  bonus,
  caster,
  choose,
  field,
  foes,
  gm,
  halves,
  hurt,
  kills,
  lasts,
  leaves,
  mend,
  negates,
  negativeLevels,
  only,
  partial,
  restores,
  rids,
  ridsOfKinds,
  saps,
  strikes,
  summons,
  touch,
  tries,
  upTo,
} from './steps';

// What the families of conjurations share, and the spells that are too long for a row.

/** Positive energy does nothing for a construct. */
function lifeEnergy(onTheLiving: Action, onUndead: Action): ActionNode {
  return only({ is: FED_BY_DEATH }, onUndead, [only('construct', [], onTheLiving)]);
}

const sears = (amount: string): ActionNode => halves('will', [hurt(amount, 'positive')]);

export function cure(amount: string): ActionNode {
  return lifeEnergy([mend(amount)], [touch(sears(amount))]);
}

export function massCure(amount: string): ActionNode {
  return upTo('1 per level', lifeEnergy([mend(amount)], [sears(amount)]));
}

const WEARINESS = ['fatigued', 'exhausted'];
const AILMENTS = [
  'blinded',
  'confused',
  'dazed',
  'dazzled',
  'deafened',
  ...WEARINESS,
  'nauseated',
  'sickened',
  'stunned',
];

export function fullHealing(amount: string, reach: 'touch' | 'afar'): ActionNode {
  const harm = [halves('will', [hurt(amount, 'positive', { spares: true })])];
  return lifeEnergy(
    [
      mend(amount),
      rids(AILMENTS, 'damage'),
      ridsOfKinds('poison', 'disease', 'feeblemind', 'insanity'),
    ],
    reach === 'touch' ? [touch(harm)] : harm,
  );
}

export function lesserRestoration(): Action {
  const scores = SCORE_IDS.map((score): [string, Action] => [
    `${SCORES[score]} damage`,
    [restores('1d4', score)],
  ]);
  return [
    choose({
      ...Object.fromEntries(scores),
      'A magical penalty': [gm('end the magic that lowers one ability score')],
    }),
    only(
      { has: ['exhausted'] },
      [rids(WEARINESS), leaves('fatigued', 'ever')],
      [rids(['fatigued'])],
    ),
  ];
}

/** A sheet does not say which negative levels are permanent, so the GM is asked. */
export function restoration(): Action {
  return [
    choose({
      'One drained score at most, and no permanent negative level': [
        rids([...WEARINESS, ENERGY_DRAINED], 'damage', 'drain'),
      ],
      'More than that': [
        rids(WEARINESS, 'damage'),
        gm(
          'clear the drain of one score, and lift all temporary negative levels or one permanent one (once a week)',
        ),
      ],
    }),
    gm('end any magic that lowers one ability score'),
  ];
}

export function greaterRestoration(): Action {
  return [
    rids([...WEARINESS, ENERGY_DRAINED, 'confused'], 'damage', 'drain'),
    ridsOfKinds('insanity', 'feeblemind'),
    gm('end all magic that lowers ability scores'),
  ];
}

export function regeneration(): ActionNode {
  return only('living', [
    mend('4d8 + 1 per level max 35'),
    rids(WEARINESS),
    gm('clear any nonlethal damage that remains; lost limbs rejoin in 1 round, or regrow in 2d10'),
  ]);
}

function listsAt(level: number, lists: string[][]): [count: string, names: string[]][] {
  return lists
    .slice(0, level)
    .toReversed()
    .map((names, lower) => [['1', '1d3'][lower] ?? '1d4+1', names]);
}

export function monster(level: number): ActionNode {
  return { ...summons(listsAt(level, MONSTER_LISTS)), templated: TAKES_A_TEMPLATE };
}

export function naturesAlly(level: number): ActionNode {
  const pixie = {
    names: ['Pixie'],
    text: 'a pixie comes with irresistible dance and sleep arrows',
  };
  return summons(
    listsAt(level, NATURE_LISTS),
    NATURE_LISTS[level - 1]?.includes('Pixie') ? pixie : null,
  );
}

export function planarAlly(who: string): ActionNode {
  return gm(
    `add ${who}; the fee for each Hit Die is 100 gp for up to # minutes, 500 gp for # hours or 1,000 gp for # days, halved if the task is safe`,
    '1 per level',
  );
}

export function planarBinding(most: string, who: string): Action {
  return [
    upTo(most, negates('will', gm('whoever failed the save is drawn into the magic circle'))),
    gm(
      `it calls ${who}; each day a captive may try spell resistance, planar travel and a Charisma check (DC # + the caster's Charisma modifier) to escape; an opposed Charisma check, at +0 to +6, wins its service`,
      '15 + 1 per 2 levels',
    ),
  ];
}

export function passengers(): ActionNode {
  return gm(
    'willing Medium creatures who can come along: #; each size larger counts double',
    '0 + 1 per 3 levels',
  );
}

/** For a swarm that is no starter, and so is an area. It bites as it comes and in each of the caster's turns. */
export function swarm(dice: string, ...rest: Action): Action {
  const bites = [hurt(dice, 'slashing', { recurs: true, asWeapon: [] }), ...rest];
  return [field({ appeared: bites, sourceTurnStarted: bites })];
}

/** The app cannot tell how far off an attacker is, so it takes a ranged attack to come from beyond 5 ft. */
function hidden(...more: ReturnType<typeof bonus>[]): ActionNode {
  return lasts({
    name: 'In fog',
    whileInside: true,
    bonuses: [
      bonus(20, UNTYPED, 'missChance'),
      against('ranged', bonus(50, UNTYPED, 'missChance')),
      ...more,
    ],
  });
}

const sightInFog = (): ActionNode =>
  gm(
    'sight ends at 5 ft, so reach attacks and attacks out of the fog miss 50% too, and a shot from 5 ft only 20%',
  );

interface Vapour {
  appeared?: Action;
  entered?: Action;
  sourceTurnStarted?: Action;
}

function fogField(
  hides: ActionNode,
  { appeared = [], entered = [], ...later }: Vapour,
): ActionNode {
  return field({ appeared: [hides, ...appeared], entered: [hides, ...entered], ...later });
}

export function fog(vapour: Vapour = {}): Action {
  return [
    fogField(hidden(), vapour),
    sightInFog(),
    gm('wind of 11 mph clears it in 4 rounds, and of 21 mph in 1'),
  ];
}

export function solidFog(vapour: Vapour = {}): Action {
  return [
    fogField(hidden(bonus(-2, UNTYPED, 'attack', 'damage')), vapour),
    sightInFog(),
    gm(
      'half speed, no 5-ft steps and no ranged weapons; rays do not take the −2; wind of 31 mph clears it in 1 round',
    ),
  ];
}

export const eachRound = (...steps: Action): Vapour => ({
  appeared: steps,
  sourceTurnStarted: steps,
});

const hidesTheImmune = (): ActionNode => gm('the fog also hides those who are immune to poison');

/** No trigger marks leaving, so the after-effect is rolled afresh as each turn starts inside, in place of the last. */
export function stinkingCloud(): Action {
  const lingers = { ...leaves('nauseated', '1d4+1 rounds'), origin: 'stinking cloud' };
  const save = negates(
    'fortitude',
    lasts({ conditions: ['nauseated'], whileInside: true, on: { turnStarted: [lingers] } }),
    lingers,
  );
  return [
    ...fog({
      appeared: [save],
      entered: [save],
      sourceTurnStarted: [only({ has: ['nauseated'] }, [], [save])],
    }),
    hidesTheImmune(),
  ];
}

/** The text has 6 Hit Dice in two bands. It is counted in the weaker, whose save against death is made once. */
export function cloudkill(): Action {
  const poison = saps('1d4', 'constitution');
  const resisted = partial('fortitude', { half: [poison] });
  const onContact = (survives: Action, strong: Action): Action => [
    only({ hitDiceAtMost: 3 }, [kills()], [hidden()]),
    only(
      { has: [DEAD] },
      [],
      [
        only(
          { hitDiceAtMost: 6 },
          [partial('fortitude', { fail: [kills()], pass: survives })],
          strong,
        ),
      ],
    ),
  ];
  return [
    field({
      appeared: onContact([poison], [resisted]),
      entered: onContact([], []),
      sourceTurnStarted: [only({ hitDiceAtMost: 6 }, [poison], [resisted])],
    }),
    gm(
      'each round it rolls 10 ft away from the caster, and it sinks to low ground; wind of 11 mph clears it in 4 rounds, and of 21 mph in 1',
    ),
    sightInFog(),
    hidesTheImmune(),
  ];
}

export function blackTentacles(): Action {
  const grabs = [
    tries(
      'grapple',
      [5, 'level'],
      hurt('1d6+4', 'bludgeoning', { asWeapon: [] }),
      held('Held by tentacles'),
    ),
  ];
  return [
    field({ appeared: grabs, entered: grabs, sourceTurnStarted: grabs }),
    gm('escape is against CMD #, and the area is difficult terrain', '15 + 1 per level'),
  ];
}

export function faithfulHound(): Action {
  const bite = [
    strikes([10, 'nothing'], [hurt('2d6+3', 'piercing', { asWeapon: ['magic'] })], {
      isUnseen: true,
    }),
  ];
  return [
    field({ turnStarted: bite }),
    gm(
      'put inside any intruder within 5 ft; it barks at anything Small or larger within 30 ft, and then lasts # rounds',
      '1 per level',
    ),
  ];
}

export function fireSeeds(): ActionNode {
  const sizes = Array.from({ length: 10 }, (_, less): [string, Action] => [
    `${10 - less}d4`,
    [touch(hurt(`${10 - less}d4`, 'fire'))],
  ]);
  return choose({
    Berries: [
      again({ times: '8' }, halves('reflex', [hurt('1d8 + 1 per level', 'fire')])),
      gm(
        'use it once for each berry, on all within 5 ft of that one; a word from within 200 ft bursts them together',
      ),
    ],
    Acorns: [
      again({ times: '4' }, choose(Object.fromEntries(sizes))),
      gm(
        'the acorns have # among them, and each splashes 1 fire a die on those adjacent',
        '1d4 per level max 20',
      ),
    ],
  });
}

/** Whoever would die of losing those levels loses Constitution instead. */
function ordeal(levels: number): ActionNode {
  return only(
    { hitDiceAtMost: levels },
    [saps('2', 'constitution', 'drain')],
    [negativeLevels(`${levels}`, 'ever')],
  );
}

/** `barred` are the types that cannot return. */
export function raising(isWhole: boolean, barred: string, levelsLost = 0): ActionNode {
  const returns = [
    rids([DEAD, ENERGY_DRAINED], 'damage'),
    ridsOfKinds('poison', 'disease'),
    ...(levelsLost ? [ordeal(levelsLost)] : []),
    checking(reviving, { isWhole }),
  ];
  return upTo('1', only({ has: [DEAD] }, [only(barred, [], returns)]));
}

export function breathOfLife(amount: string): ActionNode {
  const revival = [
    gm('undo this if it died more than a round ago'),
    mend(amount, { revives: true }),
    only({ has: [DEAD] }, [], [negativeLevels('1', '1 day')]),
  ];
  return only({ has: [DEAD] }, [only('living', revival)], [cure(amount)]);
}

export function stormOfVengeance(): Action {
  const deafness = [10, 20, 30, 40].map((minutes): [string, Action] => [
    `${minutes} minutes`,
    [leaves('deafened', `${minutes} minutes`)],
  ]);
  return [
    field({
      appeared: [negates('fortitude', choose(Object.fromEntries(deafness), true))],
      sourceTurnStarted: [
        choose({
          'Round 2: acid': [hurt('1d6', 'acid')],
          'Round 3: bolts at six foes': [
            foes(upTo('6', halves('reflex', [hurt('10d6', 'electricity')]))),
          ],
          'Round 4: hail': [hurt('5d6', 'bludgeoning')],
          'Rounds 5 to 10: rain': [
            hidden(),
            gm(
              "sight ends at 5 ft, speed is quartered and ranged attacks fail; casting takes concentration at this spell's DC + the spell level",
            ),
          ],
        }),
      ],
    }),
    gm('end it when the caster stops concentrating, and spare in later rounds whoever resisted it'),
  ];
}

/** For something made that has no numbers in play. The caster bears its timer. */
export const made = (note: string, amount?: string): Action => [caster(lasts()), gm(note, amount)];

/** Below caster level 3 the acid has no further round, which a length cannot say and a limit of none can. */
export function acidBurn(): ActionNode {
  const burns = hurt('2d4', 'acid', { recurs: true });
  return upTo(
    '0 + 1 per 3 levels max 1',
    lasts({ for: '1 round per 3 levels max 6', ownTurns: true, on: { turnStarted: [burns] } }),
  );
}

export function byMaterial(): ActionNode {
  return choose({
    'Plant matter': [lasts({ for: '2 hours per level' })],
    'Stone or base metal': [lasts({ for: '1 hour per level' })],
    'Precious metal': [lasts({ for: '20 minutes per level' })],
    Gems: [lasts({ for: '10 minutes per level' })],
    'Rare metal': [lasts({ for: '1 round per level' })],
  });
}

export const thorns = (): ActionNode =>
  gm(
    'being caught in it, and each round of moving in it, deals piercing damage of 25 less AC without Dexterity and dodge',
  );

export const whisked = (): ActionNode =>
  gm('whoever stands on the circle goes to its set place on this plane');
