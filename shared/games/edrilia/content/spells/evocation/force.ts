import { after, checking } from '../../../../../actions/nodes/check';
import { FAIL, PASS } from '../../../../../kernel/dice/roll';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { damage } from '../../../../../actions/nodes/damage';
import { spellResistance } from '../../../sheet/action-checks/resisting';
import type { Values } from '../../../../../kernel/forms/field';
import type { Lent } from '../../../sheet/lent';
import {
  BEYOND_DISPEL,
  bonus,
  caster,
  choose,
  ends,
  gm,
  lasts,
  negates,
  onEntry,
  tries,
  pursuer,
} from '../words';

// The weapons, hands and prisons of force. The foe of a weapon or a hand is whoever is inside.

function withFullAttack(strike: ActionNode): Action {
  const full = { ...strike, terms: { ...(strike.terms as Values), isFull: true } };
  return damage.changedIn([full], () => ({ rolled: 'each' }));
}

/** It strikes once as it comes to a foe, whose spell resistance can end it. */
export function weaponOfForce(strike: ActionNode, { hasFullAttack = false } = {}): ActionNode {
  const first = checking(
    spellResistance,
    { isHarmless: false },
    after(PASS, [strike]),
    after(FAIL, [{ ...caster(ends()), title: 'if resisted' }]),
  );
  return pursuer({
    ...onEntry(first),
    sourceTurnStarted: hasFullAttack ? withFullAttack(strike) : [strike],
  });
}

export const turnsWeapon = (takes: string): ActionNode =>
  gm(`${takes} turns it on another foe: cancel that round’s attack, and press Redirect`);

const KEPT_OFF: [Lent, string] = [{ isKeptFromCaster: true }, 'the caster has +4 AC against it'];

export function interposingHand(): ActionNode {
  return pursuer(
    onEntry(lasts({ name: 'Kept off by the hand', whileInside: true, lends: KEPT_OFF })),
  );
}

/** `cmb` is beside the caster level. */
export function handThatPushes(cmb: number, deeds: Record<string, Action>): ActionNode {
  const deed = choose({
    ...deeds,
    'Bull rush': [tries('bull rush', [cmb, 'level'])],
    Interpose: [
      lasts({ name: 'Kept off by the hand', whileInside: true, for: '1 round', lends: KEPT_OFF }),
    ],
  });
  return pursuer({ ...onEntry(deed), sourceTurnStarted: [deed] });
}

export const handItself = (): ActionNode =>
  gm(
    'the hand has AC 20 and the caster’s saves and full hit points; a move action turns it on another foe',
  );

export const forceWalls = (): ActionNode =>
  gm('its walls have hardness 30 and # hit points, and disintegrate destroys them', '20 per level');

const SEALED: [Lent, string] = [{ encloses: 'sealed' }, 'no attack or spell passes in or out'];

export const inASphere = (): ActionNode =>
  lasts({ bonuses: [bonus(-100, 'untyped', 'speedShare')], lends: SEALED });

export function forcecage(): Action {
  const bars = lasts({
    marks: BEYOND_DISPEL,
    lends: [{ encloses: 'barred' }, 'the bars give cover both ways'],
  });
  return [
    choose({
      'A barred cage, 20 ft across': [
        negates(
          'reflex',
          bars,
          gm('only a weapon that fits between the bars can strike through them'),
        ),
      ],
      'A closed cell, 10 ft across': [
        negates(
          'reflex',
          lasts({ marks: BEYOND_DISPEL, lends: SEALED }),
          gm('no breath weapon passes its walls'),
        ),
      ],
    }),
    gm('it fails if a creature is too big for it, and teleporting escapes it'),
    forceWalls(),
  ];
}
