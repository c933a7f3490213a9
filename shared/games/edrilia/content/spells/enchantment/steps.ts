import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { unlessImmune } from '../../../sheet/action-checks/resisting';
import { SCORE_IDS } from '../../../sheet/scores';
import {
  adjusted,
  BEYOND_DISPEL,
  bonus,
  choose,
  ends,
  endsForAll,
  gm,
  hitDice,
  lasts,
  leaves,
  negates,
  obeys,
  only,
  partial,
  provided,
  ridsOfKinds,
  ruling,
  saveEnds,
  sendsAway,
  upTo,
  withButton,
  type Lasting,
} from '../words';

// What the rows of enchantment are made of.

/** One creature, which a Will save spares. */
export const oneMind = (...steps: Action): ActionNode => upTo('1', negates('will', ...steps));

/** Each spell of the kind leaves an immunity to itself alone. */
export function dazes(spell: string, is: string[], hitDiceAtMost: number): Action {
  const recent = `a recent ${spell}`;
  const save = negates('will', lasts({ conditions: ['dazed'] }), {
    ...lasts({ name: `Immune to ${spell}`, kinds: [recent], for: '1 minute' }),
    summary: 'then immune for 1 minute',
  });
  return [upTo('1', only({ is, hitDiceAtMost }, [only({ bears: [recent] }, [], [save])]))];
}

export function slumbers(most: string): Action {
  const asleep = lasts({ conditions: ['unconscious', 'helpless'], on: { damaged: [ends()] } });
  return [
    only({ has: ['unconscious', 'dying'] }, [], [hitDice(most, negates('will', asleep))]),
    gm('a standard action wakes a sleeper'),
  ];
}

export const charmed = (): ActionNode => provided('threatened', negates('will', lasts()));

export function charms(reach: ActionNode): Action {
  return [
    reach,
    gm(
      'it is friendly until that side threatens it; an unusual order takes an opposed Charisma check',
    ),
  ];
}

/** The new save takes the bearer's whole turn, so it comes as that ends. */
export function holds(): ActionNode {
  return negates(
    'will',
    lasts({ conditions: ['paralyzed'], on: { turnEnded: [saveEnds('will')] } }),
  );
}

/** `turnEnded` is what follows each turn spent obeying. */
export function commands(creatures: string, turnEnded?: Action): ActionNode {
  const order = (word: string, turnStarted: Action, more?: Lasting): Action => {
    const on = { ...(turnStarted.length > 0 && { turnStarted }), ...(turnEnded && { turnEnded }) };
    return [upTo(creatures, negates('will', lasts({ name: `Commanded to ${word}`, ...more, on })))];
  };
  const becomes = (condition: string): ActionNode =>
    only({ has: [condition] }, [], [leaves(condition, 'ever')]);
  return choose({
    Approach: order('approach', [gm('it spends its turn moving straight to the caster')]),
    Drop: order('drop', [
      becomes('disarmed'),
      gm('it drops all that it holds, and cannot pick that up this turn'),
    ]),
    Fall: order('fall', [becomes('prone')], { lends: [{ staysDown: true }, 'cannot stand up'] }),
    Flee: order('flee', [gm('it spends its turn moving away from the caster')]),
    Halt: order('halt', [], { conditions: ['dazed'] }),
  });
}

export function calmed(): ActionNode {
  const conditions = ['shaken', 'frightened', 'panicked', 'cowering', 'confused'];
  return lasts({
    suspends: { kinds: ['fear', 'rage'], conditions, bonusTypes: ['morale'] },
    on: { damaged: [endsForAll()] },
  });
}

export function enthralled(): ActionNode {
  const rapt = lasts({ conditions: ['fascinated'], on: { damaged: [endsForAll()] } });
  const save = (): ActionNode => negates('will', withButton('Save again', rapt, saveEnds('will')));
  return ruling('Is its race or faith unfriendly to the caster’s?', {
    No: [save()],
    Yes: [adjusted(4, 'unfriendly', save())],
  });
}

export function laughs(): ActionNode {
  const second = provided('unlike', partial('will', { pass: [ridsOfKinds('laughter')] }));
  const save = negates(
    'will',
    lasts({ conditions: ['dazed'], kinds: ['laughter'] }),
    leaves('prone', 'ever'),
    {
      ...lasts({ name: 'Second save', for: '1 round', on: { turnEnded: [second] } }),
      summary: 'one more save as its next turn ends',
    },
  );
  return only({ score: ['intelligence', 2] }, [], [provided('unlike', save)]);
}

export function suggests(creatures: string): Action {
  const save = (penalty: number): Action => [
    adjusted(-penalty, 'very reasonable', negates('will', lasts())),
  ];
  const judged = ruling('How does the suggestion sound?', {
    Reasonable: save(0),
    'Very reasonable (−1)': save(1),
    'Wholly reasonable (−2)': save(2),
    'Plainly harmful': [],
  });
  return [upTo(creatures, judged), gm('end it once the deed is done')];
}

export function dominated(): ActionNode {
  const again = ruling('Why does it save again?', {
    'An order against its nature': [adjusted(2, 'against its nature', saveEnds('will'))],
    'A day without the caster’s concentration': [saveEnds('will')],
  });
  return negates(
    'will',
    withButton('Save again', lasts(), again),
    obeys('it obeys all but suicidal orders, and a new order is a move action'),
  );
}

/** Each day that it cannot obey is `step` worse than the last, for four days. */
export function geased(step: number, traits: Lasting): ActionNode {
  const kindOn = (day: number): string => `day ${day} of a geas`;
  const penaltyOn = (day: number): ActionNode => ({
    ...lasts({
      ...traits,
      name: 'Kept from its geas',
      kinds: [...(traits?.kinds ?? []), ...[1, 2, 3].slice(0, day).map(kindOn)],
      bonuses: [bonus(-step * day, 'untyped', ...SCORE_IDS)],
      for: 'ever',
    }),
    origin: 'geas',
  });
  const worse = [1, 2, 3].reduce(
    (milder, day) => only({ bears: [kindOn(day)] }, [penaltyOn(day + 1)], [milder]),
    penaltyOn(1),
  );
  return withButton(
    'A day without obeying',
    lasts(traits),
    worse,
    gm('end the penalty with the geas, or once it has obeyed for a day'),
  );
}

export const insane = (): ActionNode =>
  lasts({ name: 'Insanity', conditions: ['confused'], kinds: ['insanity'], for: 'ever' });

/** By the target's present hit points, the lowest band first. */
export function byHitPoints(
  condition: string,
  bands: [most: number, length: string][],
): ActionNode {
  const steps = bands.reduceRight<Action>(
    (stronger, [hitPointsAtMost, length]) => [
      only({ hitPointsAtMost }, [leaves(condition, length)], stronger),
    ],
    [],
  );
  return upTo('1', steps);
}

export function dances(length?: string): ActionNode {
  return lasts({
    conditions: ['dazed'],
    bonuses: [bonus(-4, 'untyped', 'defense'), bonus(-10, 'untyped', 'reflex')],
    lends: [{ dances: true, dropsShield: true }, 'no shield, and it provokes each turn'],
    ...(length && { for: length }),
  });
}

/** `easierBy` comes off the DC. */
function bound(easierBy: number, fetter: ActionNode): ActionNode {
  const save = (): ActionNode => adjusted(easierBy, 'this form', negates('will', fetter));
  return ruling('Has it Hit Dice of half the caster level or more?', {
    Yes: [save()],
    'Yes, and a condition can release it': [adjusted(-2, 'a condition for release', save())],
    'No, so it gets no save': [fetter],
  });
}

export function binds(): ActionNode {
  const marks = BEYOND_DISPEL;
  const [years, months] = ['365 days per level', '30 days per level'];
  const stuck = [bonus(-100, 'untyped', 'speedShare')];
  const asleep = (easierBy: number, name: string, length: string): ActionNode =>
    unlessImmune(
      ['sleep'],
      [bound(easierBy, lasts({ name, marks, conditions: ['unconscious'], for: length }))],
    );
  const repels = gm('it repels all but the caster, as antipathy does');
  return choose({
    Chaining: [bound(0, lasts({ name: 'Chained', marks, bonuses: stuck, for: years })), repels],
    Slumber: [asleep(1, 'Slumbering', years)],
    'Bound slumber': [asleep(2, 'Chained in slumber', months), repels],
    'Hedged prison': [
      bound(3, lasts({ name: 'Hedged in', marks })),
      gm('it can never leave the place'),
    ],
    Metamorphosis: [
      bound(4, sendsAway(undefined, { name: 'Bound in a jar', marks })),
      gm('it becomes a vapour that can only speak'),
    ],
    'Minimus containment': [bound(4, sendsAway(undefined, { name: 'Bound in a gem', marks }))],
  });
}
