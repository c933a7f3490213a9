import { after, checking } from '../../../../../actions/nodes/check';
import { FAIL, PASS } from '../../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { struggling } from '../../../sheet/action-checks/struggling';
import { teleporting } from '../../../sheet/action-checks/teleporting';
import { MONSTER_LISTS, NATURE_LISTS, TAKES_A_TEMPLATE } from '../../starters/summoning-lists';
import {
  adjusted,
  again,
  caster,
  choose,
  ends,
  field,
  gm,
  halves,
  hurt,
  lasts,
  negates,
  only,
  sendsAway,
  strikes,
  summons,
  touch,
  upTo,
} from '../words';

// The conjurations that summon, make and carry, where they are too long for a row.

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

/** For something made that has no numbers in play. The caster bears its timer. */
export const made = (note: string, amount?: string): Action => [caster(lasts()), gm(note, amount)];

export function byMaterial(): ActionNode {
  return choose({
    'Plant matter': [lasts({ for: '2 hours per level' })],
    'Stone or base metal': [lasts({ for: '1 hour per level' })],
    'Precious metal': [lasts({ for: '20 minutes per level' })],
    Gems: [lasts({ for: '10 minutes per level' })],
    'Rare metal': [lasts({ for: '1 round per level' })],
  });
}

export const whisked = (): ActionNode =>
  gm('whoever stands on the circle goes to its set place on this plane');

export const teleports = (): ActionNode => checking(teleporting, {}, after(FAIL, [hurt('1d10')]));

export function maze(): ActionNode {
  const wayOut = checking(struggling, { by: 'intelligence', dc: 20 }, after(PASS, [ends()]));
  return upTo('1', sendsAway(undefined, { on: { turnStarted: [wayOut] } }));
}

export function trapTheSoul(): ActionNode {
  const save = negates('will', sendsAway());
  return choose({
    'The last word': [save],
    'The last word, and its name': [adjusted(-2, 'named', save)],
    'A trigger object': [sendsAway()],
  });
}

export function toppledWall(): ActionNode {
  const crushes = negates('reflex', hurt('10d6', 'bludgeoning'));
  return choose({
    'It stands': [],
    'It falls on the targets': [only('huge or gargantuan or colossal', [], [crushes])],
  });
}
