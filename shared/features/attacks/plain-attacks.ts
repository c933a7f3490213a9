import { atLevel, fixed } from '../../actions/language/quantity';
import { leftToGm } from '../../actions/nodes/manual';
import { numberOf, type NumberRule } from '../../actions/numbers/number-of';
import { type Modifier, sumOf } from '../../kernel/dice/roll';
import { optionalWhole } from '../../kernel/forms/form';
import { type Action, originOf, type Performance, type Share } from '../../kernel/model/action';
import type { Strike, Swing, Wound } from '../../kernel/model/attack';
import type { World } from '../../kernel/rules/world';
import { comparable } from '../../kernel/text';
import { abilitiesOf } from '../abilities/plain-ability';
import { FORMULA, formulaAt } from '../records/scan';

// For a game with no types of damage: what an attack's line gives, and no more.

const EXTRA_DICE = new RegExp(`^(${FORMULA})(?: [a-z ]+)?$`, 'i');

export const WEAPON = 'weapon';

export function plainWound({ attack }: Swing, share: Share = 'full'): Wound {
  const nonlethal = /nonlethal/i.test(attack.damageType);
  const formulas = [
    attack.damage ?? undefined,
    ...attack.extras.map((extra) => EXTRA_DICE.exec(extra)?.[1]),
  ];
  const parts = formulas.flatMap((printed, index) => {
    const formula = formulaAt(printed);
    const label = index === 0 ? '' : (attack.extras[index - 1] ?? '');
    return formula ? [{ label, ...atLevel([fixed(formula)], 1), traits: [WEAPON], nonlethal }] : [];
  });
  return { parts, share, grazes: false };
}

/** An action that a hit brings on its target. */
export function riding(
  { attackerId, targetId }: Strike,
  name: string,
  action: Action,
  dc = 0,
): Performance {
  return {
    action,
    origin: originOf(name, { sourceId: attackerId, dc }),
    targets: [{ id: targetId }],
  };
}

/** An extra that names one of the attacker's abilities sets it off. Any other is left to the GM. */
export function namedRider(world: World, strike: Strike, extra: string): Performance {
  const ability = abilitiesOf(world, strike.attackerId).find(
    ({ name }) => comparable(name) === comparable(extra),
  );
  const isAutomatic = ability && !ability.uses && !ability.form && ability.targets !== 'none';
  return isAutomatic
    ? ability.performance([strike.targetId], {})
    : riding(strike, extra, [
        leftToGm(
          `${extra}, on ${world.name(strike.targetId)}${ability ? `. ${ability.summary}` : ''}`,
        ),
      ]);
}

export function plainRiders(world: World, strike: Strike): Performance[] {
  return strike.attack.extras
    .filter((extra) => !EXTRA_DICE.test(extra))
    .map((extra) => namedRider(world, strike, extra));
}

export const otherBonusInput = optionalWhole('Other bonus', [-300, 300]);

export function otherBonus(value: number | null): Modifier[] {
  return value ? [{ label: 'other', value }] : [];
}

/** The damage of an attack as it is printed, for a game in which nothing adds to it. */
export function plainStanding(
  modifiers: readonly Modifier[],
  { attack }: Swing,
): { bonus: number; damage: string } {
  return { bonus: sumOf(modifiers), damage: attack.damage ?? '' };
}

/** Its base is the attack's printed bonus. */
export function swingModifiers(
  world: World,
  { attackerId, bonus }: Swing,
  rule: NumberRule,
  situation: readonly Modifier[],
): Modifier[] {
  return numberOf(world, attackerId, rule, {
    base: [{ label: 'attack', value: bonus ?? 0 }],
    situation,
  }).modifiers;
}
