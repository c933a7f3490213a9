import type { OnSave } from '../../../../actions/language/findings';
import { after, type CheckBranch, checking } from '../../../../actions/nodes/check';
import { savingThrow } from '../../../../actions/nodes/saving-throw';
import { FAIL, PASS } from '../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../kernel/model/action';
import type { Lent } from '../../sheet/lent';
import { unlessResisted, unlessImmune } from '../../sheet/action-checks/resisting';
import type { Save } from '../../sheet/sheet';
import {
  again,
  against,
  atDc,
  bonus,
  caster,
  choose,
  ends,
  field,
  gm,
  halves,
  hurt,
  kills,
  lasts,
  leaves,
  negates,
  only,
  partial,
  tries,
} from './steps';

// What several evocations share, and those that are too long for a row.

function saveWith(save: Save, says: OnSave, ...branches: CheckBranch[]): ActionNode {
  return checking(savingThrow, { save, says, among: null, against: [] }, ...branches);
}

/** One roll of the damage serves all, whether they save or not. */
export function soundBurst(): ActionNode {
  return saveWith(
    'fortitude',
    'partial',
    { on: { [FAIL]: 'full', [PASS]: 'full' }, action: [hurt('1d8', 'sonic')] },
    after(FAIL, [only({ has: ['deafened'] }, [], [leaves('stunned', '1 round')])]),
  );
}

/** Holy smite and its kin. */
export function smite(hated: string, spared: string, ...affliction: Action): ActionNode {
  const usual = '1d8 per 2 levels max 5';
  const struck = (dice: string): Action => [
    partial('will', { half: [hurt(dice)], fail: affliction }),
  ];
  const neutral = saveWith('will', 'partial', {
    on: { [FAIL]: 'half', [PASS]: 'quarter' },
    action: [hurt(usual)],
  });
  return only(
    hated,
    [only('outsider', struck('1d6 per level max 10'), struck(usual))],
    [only(spared, [], [neutral])],
  );
}

export interface Tier {
  fail: Action;
  pass?: Action;
}

export const deafening = (): ActionNode => leaves('deafened', '1d4 rounds');

export const hindering = (condition: string): Tier => ({
  fail: [leaves(condition, '2d4 rounds')],
  pass: [leaves(condition, '1d4 rounds')],
});

export const overwhelming = (condition: string): Tier => ({
  fail: [leaves(condition, '1d10 minutes')],
  pass: [leaves(condition, '1 round')],
});

/** Holy word and its kin. Each tier adds to those of stronger creatures. */
export function wordOfPower(spared: string, first: ActionNode, second: Tier, third: Tier): Action {
  const wound = '3d6 + 1 per level max 25';
  const saved = (...tiers: Tier[]): ActionNode =>
    partial('will', {
      fail: [first, ...tiers.flatMap(({ fail }) => fail)],
      pass: tiers.flatMap(({ pass = [] }) => pass),
    });
  const slaying = {
    fail: [only('living or undead', [kills()])],
    pass: [only('living or undead', [hurt(wound)])],
  };
  const below = (levels: number, steps: ActionNode, otherwise: ActionNode): ActionNode =>
    only({ hitDiceAtMost: -levels, addsCasterLevel: true }, [steps], [otherwise]);
  const tiers = below(
    10,
    saved(second, third, slaying),
    below(5, saved(second, third), below(1, saved(second), saved())),
  );
  return [
    only(
      spared,
      [],
      [
        only({ hitDiceAtMost: 0, addsCasterLevel: true }, [
          tiers,
          gm(
            'on the caster’s home plane, the extraplanar are banished for 24 hours unless they make a Will save at −4',
          ),
        ]),
      ],
    ),
  ];
}

export function callLightning(dice: number, mostBolts: number): Action {
  const bolt = (sides: number): Action => [
    halves('reflex', [hurt(`${dice}d${sides}`, 'electricity')]),
  ];
  const call = choose({ 'Calm or indoors': bolt(6), 'Outdoors in a storm': bolt(10) });
  return [call, again({ times: `0 + 1 per level from 2 max ${mostBolts - 1}` }, call)];
}

/** A weapon or a hand that fights by itself. Its foe is whoever is inside. */
export function fightsAlone(...deeds: Action): ActionNode {
  return field({ appeared: deeds, sourceTurnStarted: deeds });
}

/** `cmb` is beside the caster level. */
export function handThatPushes(cmb: number, deeds: Record<string, Action>): ActionNode {
  return fightsAlone(
    choose({ ...deeds, 'Bull rush': [tries('bull rush', [cmb, 'level'])], Interpose: [] }),
  );
}

export function fireShield(burns: string, spares: string): Action {
  const lends: [Lent, string] = [
    { halves: [spares], evades: spares },
    `takes half of ${spares} damage, and none after a Reflex save for half`,
  ];
  return [
    lasts({
      lends,
      on: { struckUpClose: [unlessResisted([hurt('1d6 + 1 per level max 15', burns)])] },
    }),
  ];
}

export function earthquake(): Action {
  const buried = (name: string): ActionNode => lasts({ name, conditions: ['pinned'], for: 'ever' });
  const fissure = [atDc(20, negates('reflex', buried('In a fissure')))];
  const ground = choose({
    'Open ground': [
      atDc(15, negates('reflex', leaves('prone', 'ever'))),
      choose(
        { 'A fissure opens': fissure, 'Cracks only': [], 'Tremors only': [], 'Firm ground': [] },
        true,
      ),
    ],
    'A roof, cliff or building falls': [
      atDc(15, halves('reflex', [hurt('8d6', 'bludgeoning')])),
      buried('Under rubble'),
      gm('the buried take 1d6 nonlethal a minute, and a building takes 100 damage'),
    ],
    'A marsh or river': [atDc(15, negates('reflex', buried('Sunk in mud')))],
  });
  return [
    field({ appeared: [ground] }),
    gm(
      'those on the ground cannot move or attack this round, and casting takes a concentration check of DC 20 + the spell’s level',
    ),
  ];
}

export const handItself = (): ActionNode =>
  gm(
    'the hand has AC 20 and the caster’s full hit points; interposed, it gives +4 AC against one foe; a move action turns it on another',
  );

export const forceWalls = (): ActionNode =>
  gm('its walls have hardness 30 and # hit points, and disintegrate destroys them', '20 per level');

/** Consecrate and desecrate. */
export function swaysUndead(value: number, type: string): ActionNode {
  const sway = [
    only('undead', [
      lasts({ whileInside: true, bonuses: [bonus(value, type, 'attack', 'damage', 'saves')] }),
    ]),
  ];
  return field({ appeared: sway, entered: sway });
}

export function circleAgainst(alignment: string): ReturnType<typeof against> {
  return against(alignment, bonus(2, 'deflection', 'defense'), bonus(2, 'resistance', 'saves'));
}

/** Hallow and unhallow. */
export function hallowed(foe: string, favoured: string, opposed: string): Action {
  const ward = [lasts({ whileInside: true, bonuses: [circleAgainst(foe)] })];
  return [
    field({ appeared: ward, entered: ward }),
    gm(
      `the site bars ${foe} summoned creatures and mental control, as a magic circle does, and can hold one spell for a year`,
    ),
    gm(
      `unless a druid cast it, the DC of channelled ${favoured} energy is 4 higher there, and of ${opposed} 4 lower`,
    ),
  ];
}

export function wallOfFire(): Action {
  const burn = (usual: string, doubled: string): Action => [
    only('undead', [hurt(doubled, 'fire')], [hurt(usual, 'fire')]),
  ];
  const crossing = burn('2d6 + 1 per level max 20', '4d6 + 2 per level max 20');
  return [
    field({ appeared: crossing, entered: crossing, sourceTurnStarted: burn('2d4', '4d4') }),
    gm(
      'now and on each of the caster’s turns, the hot side deals 2d4 fire within 10 ft and 1d4 within 20 ft, doubled for undead',
    ),
    gm(
      'its rounds run only once the caster stops concentrating; 20 cold damage in a round puts out 5 ft of it',
    ),
  ];
}

/** Its targets are those next to it as it forms. The caster bears the wall, so it is there that a save ends it. */
export function wallOfIce(): Action {
  return [
    field({
      appeared: [saveWith('reflex', 'negates', after(PASS, [caster(ends())]))],
      entered: [hurt('1d6 + 1 per level', 'cold')],
    }),
    gm(
      'a 10-ft square has # hit points; put inside whoever steps through a breach, unless it is a dome',
      '3 per level',
    ),
    gm('one blow breaks it with a DC # Strength check', '15 + 1 per level'),
  ];
}

export function sunlight(
  dice: string,
  mostDice: number,
  save: (damage: Action, blinding: ActionNode) => ActionNode,
): Action {
  const seared = (amount: string): Action => [save([hurt(amount)], leaves('blinded', 'ever'))];
  return [
    only('undead or ooze', seared(`1d6 per level max ${mostDice}`), seared(dice)),
    gm(
      'those whom sunlight harms take double, and such undead are destroyed if they fail; fungi burn as undead do',
    ),
  ];
}

export function prismaticSpray(): Action {
  const rays = {
    Red: [halves('reflex', [hurt('20', 'fire')])],
    Orange: [halves('reflex', [hurt('40', 'acid')])],
    Yellow: [halves('reflex', [hurt('80', 'electricity')])],
    Green: [
      unlessImmune(
        ['poison'],
        [
          partial('fortitude', {
            fail: [kills()],
            pass: [
              gm(
                'the green poison’s later effect is 1 Constitution damage a round for 6 rounds, until two Fortitude saves in a row',
              ),
            ],
          }),
        ],
      ),
    ],
    Blue: [negates('fortitude', leaves('petrified', 'ever'))],
    Indigo: [
      negates(
        'will',
        lasts({ name: 'Insane', conditions: ['confused'], kinds: ['insanity'], for: 'ever' }),
      ),
    ],
    Violet: [negates('will', gm('whoever fails against violet is sent to another plane'))],
  };
  return [
    only({ hitDiceAtMost: 8 }, [leaves('blinded', '2d4 rounds')]),
    choose({ ...rays, 'Two rays': [choose(rays, true), choose(rays, true)] }, true),
  ];
}

export function whirlwind(): Action {
  const carried = lasts({
    name: 'Carried aloft',
    whileInside: true,
    on: { turnStarted: [hurt('1d8', '', { recurs: true })] },
  });
  const contact = [
    only(
      'huge or gargantuan or colossal',
      [],
      [negates('reflex', hurt('3d6'), only('large', [], [negates('reflex', carried)]))],
    ),
  ];
  return [
    field({ appeared: contact, entered: contact }),
    gm('it moves 60 ft a round with those whom it carries, and a standard action steers it'),
  ];
}
