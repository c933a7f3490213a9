import { UNTYPED } from '../../../../../actions/numbers/bonuses';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import {
  aboutCaster,
  against,
  bonus,
  choose,
  distracting,
  field,
  foes,
  gm,
  halves,
  hurt,
  kills,
  lasts,
  leaves,
  lingers,
  negates,
  onEntry,
  only,
  partial,
  saps,
  upTo,
  whileConcentrating,
  zone,
  type Moments,
} from '../words';

// Fogs, clouds and storms.

const FOG = { sight: 5 };

const clears = (): ActionNode => gm('wind of 11 mph clears it in 4 rounds, and of 21 mph in 1');

export const fog = (on?: Moments): Action => [zone(FOG, on), clears()];

export const mist = (): Action => [zone({ ...FOG, ...aboutCaster(20) }), clears()];

export const eachRound = (...steps: Action): Moments => ({
  appeared: steps,
  sourceTurnStarted: steps,
});

export function solidFog(...harm: Action): Action {
  const mired = lasts({
    name: 'In solid fog',
    kinds: ['hindrance'],
    whileInside: true,
    bonuses: [
      bonus(-50, UNTYPED, 'speedShare'),
      against('melee', bonus(-2, UNTYPED, 'attack', 'damage')),
    ],
  });
  return [
    zone(FOG, {
      appeared: [mired, ...harm],
      entered: [mired],
      ...(harm.length > 0 && { sourceTurnStarted: harm }),
    }),
    gm(
      'nobody in it takes a 5-ft step or uses a ranged weapon; wind of 31 mph clears it in 1 round',
    ),
  ];
}

export function stinkingCloud(): Action {
  const save = negates(
    'fortitude',
    lingers('1d4+1 rounds', { name: 'Nauseated', conditions: ['nauseated'] }),
  );
  return fog({ ...onEntry(save), sourceTurnStarted: [only({ has: ['nauseated'] }, [], [save])] });
}

/** The text has 6 Hit Dice in two bands. It is counted in the weaker, whose save against death is made once. */
export function cloudkill(): Action {
  const poison = saps('1d4', 'constitution');
  const resisted = partial('fortitude', { half: [poison] });
  const onContact = (survives: Action, strong: Action): Action => {
    const save = partial('fortitude', { fail: [kills()], pass: survives });
    return [only({ hitDiceAtMost: 3 }, [kills()], [only({ hitDiceAtMost: 6 }, [save], strong)])];
  };
  return [
    ...fog({
      appeared: onContact([poison], [resisted]),
      entered: onContact([], []),
      sourceTurnStarted: [only({ hitDiceAtMost: 6 }, [poison], [resisted])],
    }),
    gm('each round it rolls 10 ft away from the caster, and it sinks to low ground'),
  ];
}

/** The storm is no fog until its fifth round, so the rain takes any shot to come from beyond 5 ft. */
function downpour(): Action {
  return [
    lasts({
      ...distracting(),
      name: 'In the rain',
      whileInside: true,
      bonuses: [
        bonus(20, UNTYPED, 'missChance'),
        against('ranged', bonus(50, UNTYPED, 'missChance')),
        bonus(-75, UNTYPED, 'speedShare'),
      ],
    }),
    gm('sight ends at 5 ft, and no ranged attack can be made inside'),
  ];
}

export function stormOfVengeance(): Action {
  return [
    whileConcentrating(),
    field({
      appeared: [
        only('living', [negates('fortitude', leaves('deafened', '1d4 minutes', { times: 10 }))]),
      ],
      sourceTurnStarted: [
        choose({
          'Round 2: acid': [hurt('1d6', 'acid')],
          'Round 3: bolts at six foes': [
            foes(upTo('6', halves('reflex', [hurt('10d6', 'electricity')]))),
          ],
          'Round 4: hail': [hurt('5d6', 'bludgeoning')],
          'Rounds 5 to 10: rain': downpour(),
        }),
      ],
    }),
  ];
}
