import type { Outlook } from '../../actions/reading/outlook';
import type { Values } from '../../kernel/forms/field';
import type { Spell } from '../../kernel/model/combatant';
import type { Area } from '../../kernel/rules/rehearsing';
import type { World } from '../../kernel/rules/world';
import { livingOn, opposite } from './table';

/** An attack, a spell or an ability, in the terms in which a rehearsal compares them. */
export interface Deed {
  offerId: string;
  name: string;
  kind: 'attack' | 'spell' | 'ability';
  spell?: Spell;
  /** Null is as far as can be seen. 0 is an area around whoever does it. */
  feet: number | null;
  /** A polearm strikes only past this. */
  beyond?: number;
  area: Area | null;
  /** How many it can be aimed at, if it is no area. */
  most: number;
  isPersonal: boolean;
  isFree: boolean;
  isShot: boolean;
  isSwift: boolean;
  /** For what reaches the foes who are near by itself: how often it reaches each. */
  radiates?: 'once' | 'each round';
  /** It leaves no time for more than a step. */
  takesAllTurn: boolean;
  turns: number;
  /** The level of the spell, if it brings creatures. */
  summons: number | null;
  /** What a spell lets its caster go on doing, such as calling down another bolt. */
  sequel?: Deed;
  /** For an offer that only a run brings about. */
  offerIdIn?(now: World): string | undefined;
  isAvailable(now: World): boolean;
  outlook(targetId: string): Outlook;
  /** For a swift ability, whose worth no outlook shows. */
  isWastedOn?(targetId: string): boolean;
  values(now: World, targetIds: string[], areAllies: boolean): Values;
}

export const PLAIN = {
  area: null,
  most: 1,
  isPersonal: false,
  isShot: false,
  isSwift: false,
  takesAllTurn: false,
  turns: 1,
  summons: null,
};

export function weighedOnce<Weight>(
  weigh: (targetId: string) => Weight,
): (targetId: string) => Weight {
  const known = new Map<string, Weight>();
  return (targetId) => {
    let weight = known.get(targetId);
    if (!weight) known.set(targetId, (weight = weigh(targetId)));
    return weight;
  };
}

export function harms({ damage: dealt, stopped, hindered }: Outlook): boolean {
  return dealt + stopped + hindered > 0;
}

export function helps(outlook: Outlook): boolean {
  return outlook.healing + outlook.helped > 0 && !harms(outlook);
}

export function harmsAFoe(world: World, id: string, deed: Deed): boolean {
  return livingOn(world, opposite(world.sheet(id).side)).some((foe) => harms(deed.outlook(foe)));
}
