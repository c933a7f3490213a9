import { hasTrait, subtracting } from '../../../actions/damage/parts';
import { disturb } from '../../../actions/nodes/disturb';
import {
  otherBonus,
  otherBonusInput,
  plainRiders,
  plainStanding,
  plainWound,
  riding,
  swingModifiers,
  WEAPON,
} from '../../../features/attacks/plain-attacks';
import type { Modifier } from '../../../kernel/dice/roll';
import { form, optionalWhole, whole } from '../../../kernel/forms/form';
import type { Swing } from '../../../kernel/model/attack';
import type { AttackRules } from '../../../kernel/rules/combat';
import type { World } from '../../../kernel/rules/world';
import { weaponRoll } from '../sheet/checks';
import { defenseOf, edgeOn, NUMBERS } from '../sheet/numbers';
import { settingsOf } from '../sheet/settings';
import { statsOf } from '../sheet/sheet';

const circumstances = form({
  edge: whole('More Edge', 0, [-5, 5]),
  defence: optionalWhole('Dodge or parry total', [0, 99], {
    hint: 'In place of the Defense Bonus',
  }),
  other: otherBonusInput,
});

function toHit(world: World, swing: Swing): Modifier[] {
  return swingModifiers(
    world,
    swing,
    NUMBERS.weaponAttack,
    otherBonus(circumstances.read(swing.circumstances).other),
  );
}

export const attackRules: AttackRules = {
  circumstances,
  standing: (world, swing) => plainStanding(toHit(world, swing), swing),
  nextRoll(world, strike, outcomes) {
    if (outcomes.length > 0 || strike.bonus === null) return null;
    const told = circumstances.read(strike.circumstances);
    const edge = [...edgeOn(world, strike.attackerId), { label: 'from the GM', value: told.edge }];
    const defence = told.defence ?? defenseOf(world, strike.targetId);
    const roller = {
      rollerId: strike.attackerId,
      label: '',
      modifiers: toHit(world, strike),
      edge,
    };
    return weaponRoll(
      roller,
      defence,
      `${told.defence === null ? 'Defense Bonus' : 'a dodge or parry of'} ${defence}`,
    );
  },
  wound: (_world, strike, isCritical) => plainWound(strike, isCritical ? 'double' : 'full'),
  // Any hit disrupts, also one that has no damage to do it with.
  riders: (world, strike) => [
    ...(plainWound(strike).parts.length === 0
      ? [riding(strike, strike.label, [disturb.of({})])]
      : []),
    ...plainRiders(world, strike),
  ],
};

export const armour = subtracting('armour', (world, incoming) =>
  settingsOf(world).armourSubtracts && hasTrait(incoming, WEAPON)
    ? statsOf(world, incoming.id).armour
    : 0,
);
