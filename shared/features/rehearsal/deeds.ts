import { NO_OUTLOOK } from '../../actions/reading/outlook';
import type { World } from '../../kernel/rules/world';
import { comparable } from '../../kernel/text';
import { abilitiesOf } from '../abilities/plain-ability';
import { routinesOf } from '../attacks/routines';
import { attacksOf } from '../sheets/fight-fields';
import { abilityDeed, spellDeed } from './action-deeds';
import { attackDeed } from './attack-deed';
import { type Deed, harmsAFoe, helps } from './deed';
import { livingOn } from './table';

/** A spell that takes a minute is not for a fight. */
const MOST_TURNS = 9;

/** All that a combatant could do, weighed against the others as they are in this world. */
export function deedsOf(world: World, id: string): Deed[] {
  const passive = world.ruleset.rehearsing.abilities?.passive;
  const riders = attacksOf(world, id).flatMap(({ extras }) => extras.map(comparable));
  const spells = world.sheet(id).spells.map((spell) => spellDeed(world, id, spell));
  const abilities = abilitiesOf(world, id)
    .filter(({ name }) => !riders.includes(comparable(name)))
    .filter(({ lentBy }) => !spells.some(({ name, sequel }) => sequel && name === lentBy));
  return [
    ...routinesOf(world, id).map((routine) => attackDeed(world, id, routine)),
    ...spells,
    ...abilities.map((ability) => {
      const deed = abilityDeed(world, id, ability);
      return passive?.test(ability.id) ? { ...deed, outlook: () => NO_OUTLOOK } : deed;
    }),
  ];
}

export function isQuickEnough({ turns }: Deed): boolean {
  return turns <= MOST_TURNS;
}

/** Whether it could bring a foe down, or bring about something that could. */
export function isWeapon(world: World, id: string, deed: Deed): boolean {
  if (deed.kind === 'attack' || deed.summons !== null || deed.sequel) return true;
  return !deed.isPersonal && harmsAFoe(world, id, deed);
}

/** Whether it could do anything to anyone here that a rehearsal can weigh. */
export function isOfUse(world: World, id: string, deed: Deed): boolean {
  if (!isQuickEnough(deed)) return false;
  if (deed.isSwift || isWeapon(world, id, deed)) return true;
  const friends = deed.isPersonal ? [id] : livingOn(world, world.sheet(id).side);
  return friends.some((friend) => helps(deed.outlook(friend)));
}
