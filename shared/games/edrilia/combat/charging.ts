import { readAttackLine } from '../../../features/records/attack-line';
import type { WrittenAbility } from '../../../features/records/ability-line';
import { routinesIn, swingsOf } from '../../../features/attacks/routines';
import type { Values } from '../../../kernel/forms/field';
import type { Strike, Swing } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { comparable } from '../../../kernel/text';
import { circumstancesOf } from './circumstances';
import { diceIn, special } from './specials';

// The attacks that a stat block prints among its special attacks, and that a charge brings in.

/** "Powerful charge (gore +13, 2d6+9)". A bonus that is printed there has the charge in it. */
export function powerfulCharge(
  world: World,
  swing: Swing,
): { dice: string; bonus: number | null } | null {
  const written = special(world, swing.attackerId, 'powerful-charge');
  const dice = diceIn(written)?.split(/[ /]/)[0];
  if (!written || !dice || !circumstancesOf(swing).charge) return null;
  const [, name = 'gore', bonus] =
    /^(\p{L}[\p{L} ]*?)s?(?: \+(\d+))?$/u.exec(written.parameters[0] ?? '') ?? [];
  return comparable(swing.attack.name).startsWith(comparable(name))
    ? { dice, bonus: bonus ? Number(bonus) : null }
    : null;
}

/** "Rake (2 claws +7, 1d4+5)". Empty where it lacks the numbers. */
export function rakeSwings(
  written: WrittenAbility | undefined,
  id: string,
  circumstances: Values = {},
): Swing[] {
  const dice = diceIn(written);
  const line = dice ? `${written?.parameters[0]} (${dice})` : '';
  const [routine] = routinesIn(readAttackLine(line, 'melee').attacks);
  return (routine ? swingsOf(routine, id, circumstances) : []).map((swing, index) => ({
    ...swing,
    label: `rake ${index + 1}`,
  }));
}

/** A pounce is a full attack at the end of a charge, with the rake in it. */
export function pouncingRakes(world: World, [first, second]: readonly Strike[]): Strike[] {
  if (!first || !second || !circumstancesOf(first).charge) return [];
  const { attackerId: id, targetId, circumstances } = first;
  return special(world, id, 'pounce')
    ? rakeSwings(special(world, id, 'rake'), id, circumstances).map((swing) => ({
        ...swing,
        targetId,
      }))
    : [];
}
