import { DEFENSE, penalty } from '../../../actions/numbers/bonuses';
import { otherBonusInput } from '../../../features/attacks/plain-attacks';
import { form, labelled, one, toggle, type ValuesOf, whole } from '../../../kernel/forms/form';
import type { Strike, Swing } from '../../../kernel/model/attack';
import { type Consequence, impose } from '../../../kernel/model/consequence';
import { type Bonus, plainEffect } from '../../../kernel/model/effect';
import type { World } from '../../../kernel/rules/world';
import { type Aim, canBeFlanked, OVERRULING, type Position, positionOf } from '../sheet/position';
import { statsOf } from '../sheet/sheet';
import type { Values } from '../../../kernel/forms/field';
import { oncePer } from '../../../kernel/once';
import { windAcross } from '../sheet/screens';
import { concealmentOf } from '../sheet/sight';
import { baseAttackGained } from '../sheet/base-attack';

const MISS_CHANCES = { '0': 'None', '20': '20%', '50': 'Total, 50%' };

export const circumstancesForm = form({
  flanking: toggle('Flanking'),
  charge: toggle('Charge'),
  powerAttack: toggle('Power Attack'),
  intoMelee: toggle('Into melee'),
  deadlyAim: toggle('Deadly Aim'),
  cover: toggle('Cover'),
  defensively: toggle('Fighting defensively'),
  nonlethal: toggle('To subdue'),
  increments: whole('Range increment', 1, [1, 10]),
  ...OVERRULING,
  concealment: one('Concealment', labelled(MISS_CHANCES)),
  other: otherBonusInput,
});
export type Circumstances = ValuesOf<typeof circumstancesForm>;

export const ONLY_FOR = {
  flanking: 'melee',
  charge: 'melee',
  powerAttack: 'melee',
  nonlethal: 'melee',
  intoMelee: 'ranged',
  deadlyAim: 'ranged',
  increments: 'ranged',
  flankingIs: 'melee',
  intoMeleeIs: 'ranged',
  incrementIs: 'ranged',
} as const;

export const ON_MAP = {
  flanking: 'flankingIs',
  intoMelee: 'intoMeleeIs',
  cover: 'coverIs',
  increments: 'incrementIs',
};

function bearingOn(kind: Swing['attack']['kind']): (told: Values) => Circumstances {
  const others = Object.entries(ONLY_FOR).flatMap(([key, only]) => (only === kind ? [] : key));
  return oncePer((told) =>
    circumstancesForm.read(
      Object.fromEntries(Object.entries(told).filter(([key]) => !others.includes(key))),
    ),
  );
}

const BEARING = { melee: bearingOn('melee'), ranged: bearingOn('ranged') };

/** Those that bear on this attack. Someone who joins in may be shooting where the rest are in melee. */
export function circumstancesOf({ attack, circumstances }: Swing): Circumstances {
  return BEARING[attack.kind](circumstances);
}

/** How many points of attack bonus Power Attack or Deadly Aim trades for damage. */
export function pointsTraded(world: World, swing: Swing): number {
  const { powerAttack, deadlyAim } = circumstancesOf(swing);
  if (!powerAttack && !deadlyAim) return 0;
  const id = swing.attackerId;
  return 1 + Math.floor(((statsOf(world, id).baseAttack ?? 0) + baseAttackGained(world, id)) / 4);
}

export function tradeLabel({ attack }: Swing): string {
  return attack.kind === 'melee' ? 'Power Attack' : 'Deadly Aim';
}

export function aimOf({ attackerId, targetId, attack }: Strike): Aim {
  return { attackerId, targetId, kind: attack.kind, weapon: attack };
}

export function positionIn(world: World, strike: Strike): Position {
  return positionOf(world, aimOf(strike), circumstancesOf(strike));
}

export function isFlanking(world: World, strike: Strike): boolean {
  return circumstancesOf(strike).flanking
    ? canBeFlanked(world, strike.targetId)
    : positionIn(world, strike).isFlanking;
}

/** Nothing where it is left to the map. */
export function flankingTold(
  isTicked: boolean,
  flankingIs: Circumstances['flankingIs'],
): { isFlanking?: boolean } {
  return isTicked || flankingIs !== 'map' ? { isFlanking: isTicked || flankingIs === 'yes' } : {};
}

export function missChanceOf(world: World, strike: Strike): number {
  const told = Number(circumstancesOf(strike).concealment);
  const { attackerId, targetId, attack } = strike;
  return Math.max(
    concealmentOf(world, attackerId, targetId, attack.kind, told),
    windAcross(world, strike),
  );
}

const DEFENSIVELY = 'Fighting defensively';
const DEFENSIVE_PENALTY = -4;

/** Until its effect says so, as in a forecast. */
export function defensivePenalty(world: World, swing: Swing): number {
  const isPending =
    circumstancesOf(swing).defensively &&
    !world.effectsOn(swing.attackerId).some(({ origin }) => origin === DEFENSIVELY);
  return isPending ? DEFENSIVE_PENALTY : 0;
}

/** A lowered or raised guard lasts until the attacker's next turn. */
export function guardAfter(id: string, { charge, defensively }: Circumstances): Consequence[] {
  const until = (name: string, ...bonuses: Bonus[]): Consequence =>
    impose(
      {
        ...plainEffect(name, { kind: 'rounds', rounds: 1, edge: 'start', anchorId: id }),
        origin: name,
        bonuses,
      },
      [id],
    );
  const dodge = { stat: DEFENSE, value: 2, type: 'dodge' };
  return [
    ...(charge ? [until('Charging', ...penalty(2, DEFENSE))] : []),
    ...(defensively ? [until(DEFENSIVELY, dodge, ...penalty(-DEFENSIVE_PENALTY, 'attack'))] : []),
  ];
}
