import type { World } from '../../engine/world';
import type { Spell } from '../../model/combatant';
import { comparable } from '../../text';
import { powerFor } from './casters';
import { paymentsFor, type Payment } from './pools';
import { detailsOf, isSpellLike } from './sheet';
import { dispelBonus, rangeInFeet } from './spells';

const DESIGNATED_PAIRS = [
  ['haste', 'slow'],
  ['bless', 'bane'],
  ['cause fear', 'remove fear'],
  ['enlarge person', 'reduce person'],
  ['chill metal', 'heat metal'],
  ['consecrate', 'desecrate'],
  ['hallow', 'unhallow'],
  ['good hope', 'crushing despair'],
  ['bestow curse', 'remove curse'],
  ['antipathy', 'sympathy'],
  ['rock to mud', 'mud to rock'],
];

function titleOf(name: string): string {
  return comparable(name).replace(/^transmute /, '');
}

function isDesignated(counter: Spell, target: Spell): boolean {
  const [own, other] = [titleOf(counter.name), titleOf(target.name)];
  const descriptors = [counter, target].map((spell) => detailsOf(spell).descriptor);
  const isOpposite = descriptors.includes('light') && descriptors.includes('darkness');
  return (
    DESIGNATED_PAIRS.some((pair) => pair.includes(own) && pair.includes(other)) ||
    detailsOf(counter).counters.split(',').map(titleOf).includes(other) ||
    (isOpposite && counter.level >= target.level)
  );
}

/** Why one spell negates another without a roll, or null. Levels are those before metamagic. */
export function groundsToCounter(counter: Spell, target: Spell): string | null {
  if (titleOf(counter.name) === titleOf(target.name)) return 'the same spell';
  if (isDesignated(counter, target)) return 'its designated counter';
  const { school } = detailsOf(counter);
  // A spell whose school was never entered is universal, which is no school to share.
  const isSameSchool = school !== 'universal' && school === detailsOf(target).school;
  return isSameSchool && counter.level > target.level ? `a higher ${school} spell` : null;
}

export function isGagged(world: World, id: string, spell: Spell): boolean {
  const isSpoken =
    detailsOf(spell).verbal &&
    !isSpellLike(spell) &&
    powerFor(world, id, spell).source !== 'psychic';
  return isSpoken && world.hasCondition(id, 'silenced');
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
    const payment = typeof payments === 'string' ? undefined : payments[0];
    const range = rangeInFeet(spell, powerFor(world, id, spell).casterLevel) ?? -1;

    if (!payment || range < feet || isSpellLike(spell) || isGagged(world, id, spell)) return [];
    const grounds = target && groundsToCounter(spell, target);
    return grounds || dispelBonus(spell) !== null ? [{ spell, payment, grounds }] : [];
  });
  const rank = ({ grounds, spell }: Counter): number => spell.level + (grounds ? 0 : 100);
  return counters.sort((first, second) => rank(first) - rank(second));
}
