import type { Spell } from '../../../kernel/model/combatant';
import type { World } from '../../../kernel/rules/world';
import { powerFor } from '../sheet/casters';
import { withMetamagic } from '../sheet/metamagic';
import { type Payment, paymentsFor } from '../sheet/pools';
import { detailsOf, isSpellLike } from '../sheet/sheet';
import { dispelBonus, rangeInFeet } from '../sheet/spells';
import { hindranceTo } from './hindrances';
import { identityNamed, identityOf, OPPOSED_SPELLS } from './identity';

function isDesignated(counter: Spell, target: Spell): boolean {
  const [own, other] = [identityOf(counter), identityOf(target)];
  const descriptors = [counter, target].map((spell) => detailsOf(spell).descriptor);
  const isOpposite = descriptors.includes('light') && descriptors.includes('darkness');
  return (
    OPPOSED_SPELLS.some((pair) => pair.includes(own) && pair.includes(other)) ||
    detailsOf(counter).counters.split(',').map(identityNamed).includes(other) ||
    (isOpposite && counter.level >= target.level)
  );
}

/** Why one spell negates another without a roll, or null. Levels are those before metamagic. */
export function groundsToCounter(counter: Spell, target: Spell): string | null {
  if (identityOf(counter) === identityOf(target)) return 'the same spell';
  if (isDesignated(counter, target)) return 'its designated counter';
  const { school } = detailsOf(counter);
  // A spell whose school was never entered is universal, which is no school to share.
  const isSameSchool = school !== 'universal' && school === detailsOf(target).school;
  return isSameSchool && counter.level > target.level ? `a higher ${school} spell` : null;
}

export interface Counter {
  spell: Spell;
  payment: Payment;
  /** Null is a dispel, which has to roll. */
  grounds: string | null;
}

/** The counters that a combatant can pay for and that reach. Unidentified, a spell meets only dispels. */
export function legalCounters(
  world: World,
  id: string,
  target: Spell | null,
  feet: number,
): Counter[] {
  const counters = world.sheet(id).spells.flatMap((spell): Counter[] => {
    const payments = paymentsFor(world, id, spell);
    const payment = (typeof payments === 'string' ? [] : payments).find(
      ({ way }) => !hindranceTo(world, id, withMetamagic(spell, way)),
    );
    const range = rangeInFeet(spell, powerFor(world, id, spell).casterLevel) ?? -1;

    if (!payment || range < feet || isSpellLike(spell)) return [];
    const grounds = target && groundsToCounter(spell, target);
    return grounds || dispelBonus(spell) !== null ? [{ spell, payment, grounds }] : [];
  });
  const rank = ({ grounds, spell }: Counter): number => spell.level + (grounds ? 0 : 100);
  return counters.sort((first, second) => rank(first) - rank(second));
}
