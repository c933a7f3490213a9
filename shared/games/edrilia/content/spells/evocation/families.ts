import type { OnSave } from '../../../../../actions/language/findings';
import { after, type CheckBranch, checking } from '../../../../../actions/nodes/check';
import { savingThrow } from '../../../../../actions/nodes/saving-throw';
import { FAIL, PASS } from '../../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { unlessImmune } from '../../../sheet/action-checks/resisting';
import type { Save } from '../../../sheet/sheet';
import { CHANNELLED } from '../../../sheet/rollers';
import {
  adjusted,
  against,
  bonus,
  byAmount,
  choose,
  field,
  gm,
  halves,
  hurt,
  kills,
  lasts,
  leaves,
  negates,
  onEntry,
  only,
  partial,
  ruling,
  sendsAway,
} from '../words';
import type { Alignment } from '../../../sheet/alignments';
import { wardAgainst } from '../abjuration/families';

// The evocations of sound, of colour and of the four alignments.

export function saveWith(save: Save, says: OnSave, ...branches: CheckBranch[]): ActionNode {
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
  /** Its amount is halved by a save. */
  half?: Action;
  fail?: Action;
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

export const weakening = (): Tier => ({
  half: [
    lasts({
      name: 'Weakened',
      amount: '2d6',
      bonuses: [byAmount(-1, 'untyped', 'strength')],
      for: '2d4 rounds',
    }),
  ],
});

function banishing(): ActionNode {
  const save = negates('will', sendsAway('1 day', { name: 'Banished' }));
  return ruling('Is the caster on its home plane, and the target away from its own?', {
    Yes: [adjusted(-4, 'against banishment', save)],
    No: [],
  });
}

/** Holy word and its kin. Each tier adds to those of stronger creatures. */
export function wordOfPower(spared: string, first: ActionNode, second: Tier, third: Tier): Action {
  const saved = (...tiers: Tier[]): ActionNode =>
    partial('will', {
      half: tiers.flatMap(({ half = [] }) => half),
      fail: [first, ...tiers.flatMap(({ fail = [] }) => fail)],
      pass: tiers.flatMap(({ pass = [] }) => pass),
    });
  const slaying = {
    fail: [only('living or undead', [kills()])],
    pass: [only('living or undead', [hurt('3d6 + 1 per level max 25')])],
  };
  const below = (levels: number, steps: Action, ...otherwise: Action): ActionNode =>
    only({ hitDiceAtMost: 0 - levels, addsCasterLevel: true }, steps, otherwise);
  const tiers = below(
    10,
    [saved(second, third, slaying)],
    below(5, [saved(second, third)], below(1, [saved(second)], saved())),
  );
  return [only(spared, [], [below(0, [only('extraplanar', [tiers, banishing()], [tiers])])])];
}

type Bonuses = ReturnType<typeof bonus>;

/** Only positive energy harms undead, and only negative the living, so a change to a DC is one to their saves. */
function onChannelling(value: number, type: string): Bonuses {
  return against(CHANNELLED, bonus(value, type, 'will'));
}

const whileThere = (...bonuses: Bonuses[]): ActionNode => lasts({ whileInside: true, bonuses });

export function consecrated(): ActionNode {
  const hampered = whileThere(
    bonus(-1, 'untyped', 'attack', 'damage', 'saves'),
    onChannelling(-3, 'sacred'),
  );
  return field(onEntry(only('undead', [hampered])));
}

export function desecrated(): ActionNode {
  const favoured = whileThere(bonus(1, 'profane', 'attack', 'damage', 'saves'));
  return field(onEntry(only('undead', [favoured], [whileThere(onChannelling(-3, 'profane'))])));
}

/** Hallow and unhallow. `onUndead` is what it adds to their saves against channelling, and takes from others'. */
export function hallowed(foe: Alignment, onUndead: number): Action {
  const warded = (value: number): ActionNode =>
    wardAgainst(foe, { whileInside: true, bonuses: [onChannelling(value, 'untyped')] });
  return [
    choose({
      'Not cast by a druid': [
        field(onEntry(only('undead', [warded(onUndead)], [warded(-onUndead)]))),
      ],
      'Cast by a druid': [field(onEntry(wardAgainst(foe, { whileInside: true })))],
    }),
    gm(`summoned ${foe} creatures cannot enter the site, which can hold one spell for a year`),
  ];
}

export function prismaticSpray(): Action {
  const rays = {
    Red: [halves('reflex', [hurt('20', 'fire')])],
    Orange: [halves('reflex', [hurt('40', 'acid')])],
    Yellow: [halves('reflex', [hurt('80', 'electricity')])],
    // A made save avoids a poison altogether, so only the dead would meet its later effect.
    Green: [unlessImmune(['poison'], [negates('fortitude', kills())])],
    Blue: [negates('fortitude', leaves('petrified', 'ever'))],
    Indigo: [
      negates(
        'will',
        lasts({ name: 'Insane', conditions: ['confused'], kinds: ['insanity'], for: 'ever' }),
      ),
    ],
    Violet: [negates('will', sendsAway('ever', { name: 'On another plane' }))],
  };
  return [
    only({ hitDiceAtMost: 8 }, [leaves('blinded', '2d4 rounds')]),
    choose({ ...rays, 'Two rays': [choose(rays, true), choose(rays, true)] }, true),
  ];
}
