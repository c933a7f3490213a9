import type { Values } from '../../kernel/forms/field';
import type { Attack, Swing } from '../../kernel/model/attack';
import { required } from '../../kernel/required';
import { perMakeup } from '../../kernel/rules/makeup';
import type { World } from '../../kernel/rules/world';
import { capitalised, listed, signed } from '../../kernel/text';
import { marked } from '../effects/marks';
import { attacksOf } from '../sheets/fight-fields';
import { oncePer } from '../../kernel/once';

/** Attacks that are made as one gesture. */
export interface Routine {
  id: string;
  label: string;
  kind: Attack['kind'];
  attacks: Attack[];
}

export function singular({ name, count }: Attack): string {
  return count > 1
    ? name
        .replace(/(?<=hoo)ves$/, 'f')
        .replace(/(?<=kni)ves$/, 'fe')
        .replace(/(?<=ch|sh|x)es$|(?<!s)s$/, '')
    : name;
}

function alone(attack: Attack): Attack {
  return { ...attack, name: singular(attack), count: 1, bonuses: attack.bonuses.slice(0, 1) };
}

/** "2 swords +6/+6" is two attacks, and "2 flails +12/+7" is four. */
function bonusesOf({ count, bonuses }: Attack): (number | null)[] {
  if (count === bonuses.length && new Set(bonuses).size === 1) return bonuses;
  return Array.from({ length: count }, () => (bonuses.length > 0 ? bonuses : [null])).flat();
}

const labelledSwings = oncePer(({ attacks }: Routine) => {
  const swings = attacks.flatMap((attack) =>
    bonusesOf(attack).map((bonus) => ({ attack, bonus, name: singular(attack) })),
  );
  return swings.map((swing) => {
    const namesakes = swings.filter((other) => other.name === swing.name);
    return {
      ...swing,
      label: namesakes.length > 1 ? `${swing.name} ${namesakes.indexOf(swing) + 1}` : swing.name,
    };
  });
});

export function swingsOf(routine: Routine, attackerId: string, circumstances: Values): Swing[] {
  return labelledSwings(routine).map(({ label, attack, bonus }) => ({
    attackerId,
    label,
    attack,
    bonus,
    circumstances,
    follows: null,
  }));
}

function countedName({ name, count }: Attack): string {
  return count > 1 ? `${count} ${name}` : name;
}

/** Each option of each line whole, and then each of its attacks alone. */
export function routinesIn(all: readonly Attack[]): Routine[] {
  const options = [...new Set(all.map(({ kind, option }) => `${kind}-${option}`))];
  const routines = options.flatMap((id) => {
    const attacks = all.filter(({ kind, option }) => `${kind}-${option}` === id);
    const { kind } = required(attacks[0]);
    const singles = attacks.map((attack, index) => ({
      id: `${id}-${index}`,
      kind,
      label: capitalised(singular(attack)),
      attacks: [alone(attack)],
    }));
    const label = `Full attack: ${listed([...new Set(attacks.map(countedName))])}`;
    return attacks.flatMap(bonusesOf).length > 1
      ? [{ id, kind, label, attacks }, ...singles]
      : singles;
  });
  const best = ({ attacks }: Routine): number => attacks[0]?.bonuses[0] ?? 0;
  const rivalsOf = (routine: Routine): Routine[] =>
    routines.filter(({ label }) => label === routine.label);
  // Alone, a weapon is swung at its best bonus, whatever it has beside another.
  const isOutdone = (routine: Routine): boolean =>
    !routine.label.startsWith('Full') &&
    rivalsOf(routine)
      .filter(({ kind }) => kind === routine.kind)
      .reduce((top, other) => (best(other) > best(top) ? other : top)) !== routine;
  return routines
    .filter((routine) => !isOutdone(routine))
    .map((routine) =>
      routine.kind === 'ranged' && rivalsOf(routine).some(({ kind }) => kind === 'melee')
        ? { ...routine, label: `${routine.label}, thrown` }
        : routine,
    );
}

export const MARKS = { extraAttack: 'extraAttack' };

/** One more in each option, with the weapon that has the highest bonus. */
function withExtraAttack(all: readonly Attack[]): Attack[] {
  const topBonus = ({ bonuses }: Attack): number => bonuses[0] ?? 0;
  const isRival = (one: Attack, other: Attack): boolean =>
    one.kind === other.kind && one.option === other.option;
  const best = all
    .toSorted((first, second) => topBonus(second) - topBonus(first))
    .filter(
      (attack, place, sorted) => sorted.findIndex((other) => isRival(attack, other)) === place,
    );
  return [...all, ...best.map(alone)];
}

const usualRoutines = oncePer(routinesIn);
const hastedRoutines = oncePer((all: readonly Attack[]) => routinesIn(withExtraAttack(all)));

export const routinesOf = perMakeup((world, id): Routine[] => {
  const isHasted = marked(world, id, MARKS.extraAttack).length > 0;
  return (isHasted ? hastedRoutines : usualRoutines)(attacksOf(world, id));
});

/** "bite +8 (1d8+5), 2 claws +8 (1d6+5 plus grab)", with the numbers as they stand now. */
export function routineText(world: World, id: string, routine: Routine): string {
  const swings = swingsOf(routine, id, {});
  return routine.attacks
    .map((attack) => {
      const swing = required(swings.find((each) => each.attack === attack));
      const standing = (bonus: number | null): { bonus: number; damage: string } =>
        world.ruleset.combat.attacks.standing(world, { ...swing, bonus });
      const bonuses = attack.bonuses.map((bonus) => signed(standing(bonus).bonus)).join('/');
      const critical =
        (attack.threat < 20 ? `/${attack.threat}–20` : '') +
        (attack.multiplier > 2 ? `/×${attack.multiplier}` : '');
      const { damage } = standing(swing.bonus);
      const dealt = [
        damage && [damage + critical, attack.damageType].join(' ').trim(),
        ...attack.extras,
      ]
        .filter(Boolean)
        .join(' plus ');
      return [
        routine.attacks.length > 1 || attack.count > 1 ? countedName(attack) : '',
        bonuses,
        attack.touch && 'touch',
        dealt && `(${dealt})`,
      ]
        .filter(Boolean)
        .join(' ');
    })
    .join(', ');
}
