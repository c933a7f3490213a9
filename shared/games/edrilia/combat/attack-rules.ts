import { footworkOf } from '../../../features/opportunities/footwork';
import { isSurpriseRound } from '../../../features/order/order';
import { formulaText } from '../../../kernel/dice/notation';
import { sumOf } from '../../../kernel/dice/roll';
import type { Strike, Swing } from '../../../kernel/model/attack';
import type { AttackRules } from '../../../kernel/rules/combat';
import type { World } from '../../../kernel/rules/world';
import { comparable } from '../../../kernel/text';
import { backlash } from './backlash';
import { pouncingRakes } from './charging';
import {
  aimOf,
  circumstancesForm,
  circumstancesOf,
  guardAfter,
  ON_MAP,
  ONLY_FOR,
} from './circumstances';
import { exertion, isStaggered } from '../sheet/dying';
import { outOfReach } from '../sheet/position';
import { saveForHalf } from './halving-save';
import { barrier } from './held-off';
import { wardsWaived } from '../sheet/action-checks/barriers';
import { riders } from './riders';
import { diceIn, special } from './specials';
import { nextRoll, toHit } from './to-hit';
import { attackWithDice, mainDamage, wound } from './weapon-damage';
import { isNatural, takesBothHands } from '../sheet/weapons';
import { weaponWords } from '../sheet/action-checks/arming';
import { images, nearMiss } from '../sheet/images';
import { lentTo } from '../sheet/lent';
import { isReachWeapon } from '../sheet/reach';

/** "rend (2 claws, 1d6+7)" follows once that many of them have hit one target. */
function rends(world: World, strikes: readonly Strike[]): Strike[] {
  const written = special(world, strikes[0]?.attackerId ?? '', 'rend');
  const dice = diceIn(written);
  if (!written || !dice) return [];
  const [, hits = '2', name = 'claw'] = /^(\d+) (\D+?)s?$/.exec(written.parameters[0] ?? '') ?? [];
  const leading = strikes.filter(({ attack }) =>
    comparable(attack.name).startsWith(comparable(name)),
  );
  return [...new Set(leading.map(({ targetId }) => targetId))].flatMap((targetId) => {
    const [first, ...others] = leading.filter((strike) => strike.targetId === targetId);
    const attack =
      first && others.length + 1 >= Number(hits) && attackWithDice(first.attack, 'rend', dice);
    return attack
      ? {
          ...first,
          label: 'rend',
          attack,
          bonus: null,
          follows: { name: first.attack.name, hits: Number(hits) },
        }
      : [];
  });
}

function oneActionOnly(world: World, id: string): string | null {
  const { activeId, interruptingId } = world.encounter;
  if (isStaggered(world, id)) return 'Being staggered or disabled';
  if (interruptingId === id || (activeId !== id && typeof world.place(id)?.readied === 'string'))
    return 'A readied action';
  if (world.isFighting && footworkOf(world, id).hasSpentMove) return 'Having stood up';
  return isSurpriseRound(world) ? 'The surprise round' : null;
}

function block(world: World, id: string, swings: readonly Swing[]): string | null {
  const has = (condition: string): boolean => world.hasCondition(id, condition);
  const isCharge = swings.some((swing) => circumstancesOf(swing).charge);
  const hindrance = isCharge && ['fatigued', 'exhausted', 'entangled', 'grappled'].find(has);
  const limit = swings.length > 1 && oneActionOnly(world, id);
  const [barred] = lentTo(world, id, 'barsAttacks');
  if (barred) return barred;
  if (has('pinned')) return 'Pinned';
  if (hindrance) return `Cannot charge while ${hindrance}`;
  if (limit) return `${limit} allows one attack`;
  if (isCharge && swings.length > 1 && !special(world, id, 'pounce'))
    return 'A charge allows one attack';
  if (
    has('disarmed') &&
    swings.some(({ attack }) => !isNatural(attack) && !/unarmed/i.test(attack.name))
  )
    return 'Disarmed';
  if (has('grappled') && swings.some(({ attack }) => takesBothHands(attack)))
    return 'Cannot use both hands while grappled';
  const needsRoom = swings.some(
    ({ attack }) => attack.kind === 'ranged' && !/crossbow|shuriken/i.test(attack.name),
  );
  return has('prone') && needsRoom ? 'Cannot shoot or throw that while prone' : null;
}

export const attackRules: AttackRules = {
  circumstances: circumstancesForm,
  onlyFor: ONLY_FOR,
  onMap: ON_MAP,
  outOfReach: (world, strike) => outOfReach(world, aimOf(strike)),
  standing(world, swing) {
    const main = mainDamage(world, swing);
    return {
      bonus: sumOf(toHit(world, swing)),
      damage: main
        ? formulaText({ dice: main.dice, bonus: sumOf(main.modifiers) })
        : (swing.attack.damage ?? ''),
    };
  },
  barrier,
  nextRoll,
  decoys: images,
  weaponWords,
  keepsAway: isReachWeapon,
  price: (world, { attackerId, targetId }, [first]) => [
    ...nearMiss(world, attackerId, targetId, first),
    ...wardsWaived(world, attackerId, targetId),
  ],
  saveForHalf,
  wound,
  riders,
  backlash,
  followers: (world, strikes) => [...rends(world, strikes), ...pouncingRakes(world, strikes)],
  block,
  toll: (world, id, circumstances) => ({
    before: guardAfter(id, circumstancesForm.read(circumstances)),
    after: exertion(world, id),
  }),
};
