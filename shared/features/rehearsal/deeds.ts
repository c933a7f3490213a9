import { meanDamage } from '../../actions/attacks/odds';
import { valueAt } from '../../actions/language/quantity';
import { damage } from '../../actions/nodes/damage';
import { limit } from '../../actions/nodes/limit';
import { summon } from '../../actions/nodes/summon';
import { meanOutlook, NO_OUTLOOK, type Outlook, outlookOf } from '../../actions/reading/outlook';
import type { Values } from '../../kernel/forms/field';
import type { Performance } from '../../kernel/model/action';
import type { Spell } from '../../kernel/model/combatant';
import { AREA } from '../../kernel/model/consequence';
import { totalChance } from '../../kernel/odds/chances';
import { resultOf } from '../../kernel/refusal';
import type { Ability } from '../../kernel/rules/combat';
import type { Area } from '../../kernel/rules/rehearsing';
import type { World } from '../../kernel/rules/world';
import { comparable } from '../../kernel/text';
import { abilityOfferId } from '../abilities/offers';
import { abilitiesOf } from '../abilities/plain-ability';
import { isKeptUp, limitBlock } from '../abilities/uses';
import { attackOfferId } from '../attacks/offers';
import { type Routine, routinesOf, swingsOf } from '../attacks/routines';
import { SQUARE_FEET } from '../map/grid';
import { attacksOf } from '../sheets/fight-fields';
import { spaceOf } from '../sheets/space';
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
  /** It leaves no time for more than a step. */
  takesAllTurn: boolean;
  turns: number;
  /** The level of the spell, if it brings creatures. */
  summons: number | null;
  isAvailable(now: World): boolean;
  outlook(targetId: string): Outlook;
  values(now: World, targetIds: string[], areAllies: boolean): Values;
}

const USUAL_FEET = 30;
/** A spell that takes a minute is not for a fight. */
const MOST_TURNS = 9;
const PLAIN = {
  area: null,
  most: 1,
  isPersonal: false,
  isShot: false,
  isSwift: false,
  takesAllTurn: false,
  turns: 1,
  summons: null,
};

function weighedOnce(weigh: (targetId: string) => Outlook): Deed['outlook'] {
  const known = new Map<string, Outlook>();
  return (targetId) => {
    let outlook = known.get(targetId);
    if (!outlook) known.set(targetId, (outlook = weigh(targetId)));
    return outlook;
  };
}

function attackDeed(world: World, id: string, routine: Routine): Deed {
  const swings = swingsOf(routine, id, {});
  const { strikeDamage = meanDamage, reach } = world.ruleset.rehearsing;
  const usual = {
    beyond: -1,
    upTo: routine.kind === 'melee' ? SQUARE_FEET * spaceOf(world, id) : Infinity,
  };
  const reaches = routine.attacks.map((attack) => reach?.(world, id, attack) ?? usual);
  const upTo = Math.min(...reaches.map((each) => each.upTo));
  return {
    ...PLAIN,
    offerId: attackOfferId(routine),
    name: routine.label,
    kind: 'attack',
    feet: Math.max(SQUARE_FEET, upTo),
    beyond: Math.max(...reaches.map(({ beyond }) => beyond)),
    isShot: routine.kind === 'ranged',
    isFree: true,
    takesAllTurn: swings.length > 1,
    isAvailable: () => true,
    outlook: weighedOnce((targetId) => ({
      ...NO_OUTLOOK,
      damage: swings.reduce((sum, swing) => sum + strikeDamage(world, { ...swing, targetId }), 0),
      // A touch that deals no hit points still brings what rides on it.
      hindered: Number(
        routine.attacks.every((attack) => !attack.damage || /damage|drain/.test(attack.damageType)),
      ),
    })),
    // What has no reach would have to enter its target's square, and strikes from beside it here.
    values: (_now, [target = '']): Values => (upTo === 0 ? { target, anyRange: true } : { target }),
  };
}

function shapeOf({ action, origin }: Performance): Pick<Deed, 'most' | 'summons'> {
  const [cap] = limit.in(action);
  return {
    most: cap?.of === 'creatures' ? Math.max(1, valueAt(cap.most, origin.casterLevel)) : 1,
    summons: summon.in(action).length > 0 ? Math.max(1, origin.spellLevel ?? 1) : null,
  };
}

/** The chance that the casting itself works, in a game that rolls for that. */
function castingChance(world: World, id: string, spell: Spell, values: Values): number {
  if (!world.ruleset.rehearsing.rollsToCast) return 1;
  const preview = resultOf(() => world.ruleset.castOffer(world, id, spell).preview?.(values));
  const forecasts = (preview.ok && preview.value?.forecasts) || [];
  const forecast = forecasts.find(({ chosen }) => chosen) ?? forecasts[0];
  return 1 - totalChance(forecast?.odds.filter(({ fails }) => fails) ?? []);
}

function spellDeed(world: World, id: string, spell: Spell): Deed {
  const { performance, isAffordable, told, tableDamage, ...use } = world.ruleset.rehearsing.spell(
    world,
    id,
    spell,
  );
  const values: Deed['values'] = (now, targets, areAllies) => ({
    targets,
    ...told?.(now, areAllies),
  });
  return {
    ...PLAIN,
    ...use,
    ...shapeOf(performance([])),
    offerId: spell.id,
    name: spell.name,
    kind: 'spell',
    spell,
    isAvailable: isAffordable,
    outlook: weighedOnce((targetId) => {
      const isAlly = world.sheet(targetId).side === world.sheet(id).side;
      const own = outlookOf(world, performance([targetId]), targetId);
      const whole = { ...own, damage: own.damage + (tableDamage?.(targetId) ?? 0) };
      if (Object.values(whole).every((amount) => amount === 0)) return NO_OUTLOOK;
      const chance = castingChance(world, id, spell, values(world, [targetId], isAlly));
      return meanOutlook([[chance, whole]]);
    }),
    values,
  };
}

/** An ability's line seldom gives a range. One that is for several and has no shape is taken to reach all who are near. */
function extentOf(
  { area, targets }: Ability,
  { action, results }: Performance,
): Pick<Deed, 'feet' | 'area'> {
  if (area) return { feet: area.range === undefined ? 0 : area.range, area };
  const isForSeveral =
    targets === 'optional' || damage.in(action).some(({ traits }) => traits.includes(AREA));
  if (isForSeveral) return { feet: 0, area: { shape: 'burst', feet: USUAL_FEET } };
  return { feet: results?.isMelee ? SQUARE_FEET : USUAL_FEET, area: null };
}

function abilityDeed(world: World, id: string, ability: Ability): Deed {
  const performance = (targetId: string): Performance => ability.performance([targetId], {});
  return {
    ...PLAIN,
    ...shapeOf(performance(id)),
    ...extentOf(ability, performance(id)),
    offerId: abilityOfferId(ability),
    name: ability.name,
    kind: 'ability',
    isPersonal: ability.targets === 'none',
    isFree: ability.uses === null,
    isSwift: world.ruleset.rehearsing.abilities?.swift.test(ability.id) ?? false,
    isAvailable: (now) => limitBlock(now, id, ability) === null && !isKeptUp(now, id, ability),
    outlook: weighedOnce((targetId) => outlookOf(world, performance(targetId), targetId)),
    values: (_now, targets) => ({ targets }),
  };
}

/** All that a combatant could do, weighed against the others as they are in this world. */
export function deedsOf(world: World, id: string): Deed[] {
  const passive = world.ruleset.rehearsing.abilities?.passive;
  const riders = attacksOf(world, id).flatMap(({ extras }) => extras.map(comparable));
  const abilities = abilitiesOf(world, id).filter(({ name }) => !riders.includes(comparable(name)));
  return [
    ...routinesOf(world, id).map((routine) => attackDeed(world, id, routine)),
    ...world.sheet(id).spells.map((spell) => spellDeed(world, id, spell)),
    ...abilities.map((ability) => {
      const deed = abilityDeed(world, id, ability);
      return passive?.test(ability.id) ? { ...deed, outlook: () => NO_OUTLOOK } : deed;
    }),
  ];
}

export function harms({ damage: dealt, stopped, hindered }: Outlook): boolean {
  return dealt + stopped + hindered > 0;
}

export function helps(outlook: Outlook): boolean {
  return outlook.healing + outlook.helped > 0 && !harms(outlook);
}

/** Whether it could do anything to anyone here that a rehearsal can weigh. */
export function isOfUse(world: World, id: string, deed: Deed): boolean {
  if (deed.turns > MOST_TURNS) return false;
  if (deed.kind === 'attack' || deed.isSwift || deed.summons !== null) return true;
  if (deed.isPersonal) return helps(deed.outlook(id));
  const { side } = world.sheet(id);
  return (
    livingOn(world, opposite(side)).some((other) => harms(deed.outlook(other))) ||
    livingOn(world, side).some((other) => helps(deed.outlook(other)))
  );
}
