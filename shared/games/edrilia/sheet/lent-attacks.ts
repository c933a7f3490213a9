// The attacks that a changed body has. They are written as the sheet would print them, so that
// changed scores and size reach them as they do any other.

import { readAttackLine } from '../../../features/records/attack-line';
import type { Attack } from '../../../kernel/model/attack';
import type { Sheet } from '../../../kernel/model/combatant';
import { oncePer } from '../../../kernel/once';
import { required } from '../../../kernel/required';
import type { World } from '../../../kernel/rules/world';
import { signed } from '../../../kernel/text';
import { baseAttackGained, blowsAt, LATER_BLOW, printedBaseAttack } from './base-attack';
import { MEDIUM, resizedDice, SIZE_MODIFIERS } from './growth';
import { printedSize } from './nature';
import { type Physique, physiqueOf, UNCHANGED } from './physique';
import { printedModifier } from './scores';
import { statsOf } from './sheet';
import { isMereTouch, isNatural, isSecondary, naturalStrengthTimes } from './weapons';

const LOADED = /crossbow|\bsling\b/i;

function withMoreBlows(attack: Attack, more: number): Attack {
  const last = attack.bonuses.at(-1) ?? 0;
  const added = Array.from({ length: more }, (_, index) => last - LATER_BLOW * (index + 1));
  return { ...attack, bonuses: [...attack.bonuses, ...added] };
}

/** Gives a line of bare dice its bonuses. */
function madeBy(world: World, id: string, line: string, option: number): Attack[] {
  const [strength, dexterity] = [
    printedModifier(world, id, 'strength'),
    printedModifier(world, id, 'dexterity'),
  ];
  const bonus =
    printedBaseAttack(world, id) +
    (statsOf(world, id).finesse ? dexterity : strength) -
    (SIZE_MODIFIERS[printedSize(world.sheet(id))] ?? 0);
  const { attacks } = readAttackLine(line.replaceAll(' (', ' +0 ('), 'melee');
  return attacks.map((attack) => {
    const times = isNatural(attack) && strength > 0 ? naturalStrengthTimes(attack, attacks) : 1;
    const added = Math.floor(times * strength);
    return {
      ...attack,
      option,
      bonuses: [bonus - (isSecondary(attack, attacks) ? LATER_BLOW : 0)],
      damage: `${attack.damage}${added === 0 ? '' : signed(added).replace('−', '-')}`,
    };
  });
}

function ironFists(world: World, id: string, option: number): Attack[] {
  const dice = resizedDice('1d6', MEDIUM, printedSize(world.sheet(id)));
  const more = blowsAt(printedBaseAttack(world, id)) - 1;
  return madeBy(world, id, `iron fist (${dice})`, option).map((fist) => withMoreBlows(fist, more));
}

/** A higher base attack gives more blows with the leading weapon of each option. */
function atLevel(world: World, id: string, attacks: readonly Attack[]): Attack[] {
  const printed = printedBaseAttack(world, id);
  const more = blowsAt(printed + baseAttackGained(world, id)) - blowsAt(printed);
  const leads = (attack: Attack): boolean =>
    attack === attacks.find(({ kind, option }) => kind === attack.kind && option === attack.option);
  const isWielded = (attack: Attack): boolean =>
    attack.count === 1 &&
    attack.bonuses.length > 0 &&
    !(isNatural(attack) || isMereTouch(attack) || LOADED.test(attack.name));
  return attacks.map((each) => (leads(each) && isWielded(each) ? withMoreBlows(each, more) : each));
}

function changed(world: World, id: string, printed: readonly Attack[]): Attack[] {
  const { shape, isGaseous, hasIronFists } = physiqueOf(world, id);
  if (isGaseous) return [];
  const option = 1 + Math.max(-1, ...printed.map((attack) => attack.option));
  return atLevel(world, id, [
    ...(shape?.attacks ? madeBy(world, id, shape.attacks, option) : []),
    ...(shape?.melds && shape.attacks !== undefined ? [] : printed),
    ...(hasIronFists ? ironFists(world, id, option + 1) : []),
  ]);
}

const known = oncePer((_sheet: Sheet) => new WeakMap<Physique, Attack[]>());

export function attacksNow(
  world: World,
  id: string,
  printed: readonly Attack[],
): readonly Attack[] {
  const physique = physiqueOf(world, id);
  if (physique === UNCHANGED) return printed;
  const lists = known(world.sheet(id));
  if (!lists.has(physique)) lists.set(physique, changed(world, id, printed));
  return required(lists.get(physique));
}
