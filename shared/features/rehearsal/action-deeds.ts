import { damage } from '../../actions/nodes/damage';
import { effect } from '../../actions/nodes/effect';
import { summon } from '../../actions/nodes/summon';
import { capacityOf } from '../../actions/reading/capacity';
import { coverageOf } from '../../actions/reading/findings';
import { meanOutlook, NO_OUTLOOK, outlookOf } from '../../actions/reading/outlook';
import type { Values } from '../../kernel/forms/field';
import type { Performance } from '../../kernel/model/action';
import type { Spell } from '../../kernel/model/combatant';
import { AREA } from '../../kernel/model/consequence';
import { totalChance } from '../../kernel/odds/chances';
import { resultOf } from '../../kernel/refusal';
import type { Ability } from '../../kernel/rules/combat';
import type { World } from '../../kernel/rules/world';
import { lentAbilities, lentIn } from '../abilities/lent-abilities';
import { abilityOfferId } from '../abilities/offers';
import { isKeptUp, limitBlock } from '../abilities/uses';
import { SQUARE_FEET } from '../map/grid';
import { numberAt } from '../records/scan';
import { type Deed, harmsAFoe, PLAIN, weighedOnce } from './deed';

// Spells and abilities, which are weighed from their trees.

const USUAL_FEET = 30;

/** Rays and missiles all go to one target. */
function shapeOf({ action, origin }: Performance): Pick<Deed, 'most' | 'summons'> {
  const capacity = capacityOf(action, origin.casterLevel);
  return {
    most: capacity && !capacity.isShared ? capacity.most : 1,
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

/** Weighed from the spell's own tree, before any run has cast it. */
function sequelOf(world: World, id: string, spell: Deed, cast: Performance): Deed | undefined {
  const [lender] = effect.in(cast.action).filter(({ branches }) => lentIn(branches).length > 0);
  if (!lender) return undefined;
  const isMelee = lender.marks?.isMelee === true;
  const lent = (now: World): Ability | undefined =>
    lentAbilities(now, id).find(({ lentBy }) => lentBy === spell.name);
  const hasRange = spell.feet === null || spell.feet > SQUARE_FEET;
  const sequel: Deed = {
    ...PLAIN,
    ...(hasRange && !isMelee
      ? { feet: spell.feet, area: spell.area }
      : { feet: isMelee ? SQUARE_FEET : USUAL_FEET }),
    offerId: spell.offerId,
    name: spell.name,
    kind: 'ability',
    isFree: true,
    offerIdIn(now) {
      const ability = lent(now);
      return ability && abilityOfferId(ability);
    },
    isAvailable(now) {
      const ability = lent(now);
      return ability !== undefined && limitBlock(now, id, ability) === null;
    },
    outlook: weighedOnce((targetId) =>
      outlookOf(
        world,
        { ...cast, action: lentIn(lender.branches), results: { isMelee } },
        targetId,
      ),
    ),
    values: (_now, targets) => ({ targets }),
  };
  return harmsAFoe(world, id, sequel) ? sequel : undefined;
}

export function spellDeed(world: World, id: string, spell: Spell): Deed {
  const { performance, isAffordable, told, tableDamage, ...use } = world.ruleset.rehearsing.spell(
    world,
    id,
    spell,
  );
  const values: Deed['values'] = (now, targets, areAllies) => ({
    targets,
    ...told?.(now, areAllies),
  });
  const unaimed = performance([]);
  const deed: Deed = {
    ...PLAIN,
    ...use,
    ...shapeOf(unaimed),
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
  const sequel = sequelOf(world, id, deed, unaimed);
  return sequel ? { ...deed, sequel } : deed;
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

/** One with uses or a recharge is something that its owner chooses to do. */
function radianceOf({ ruleset }: World, ability: Ability): Partial<Deed> {
  const { presences, auras } = ruleset.rehearsing.abilities ?? {};
  const isOnce = presences?.test(ability.id);
  if (ability.uses || ability.recharge || !(isOnce || auras?.test(ability.id))) return {};
  const feet = numberAt(/(\d+)[- ]f(?:ee)?t/, ability.summary) ?? USUAL_FEET;
  return { radiates: isOnce ? 'once' : 'each round', feet, area: null };
}

export function abilityDeed(world: World, id: string, ability: Ability): Deed {
  const performance = (targetId: string): Performance => ability.performance([targetId], {});
  return {
    ...PLAIN,
    ...shapeOf(performance(id)),
    ...extentOf(ability, performance(id)),
    ...radianceOf(world, ability),
    offerId: abilityOfferId(ability),
    name: ability.name,
    kind: 'ability',
    isPersonal: ability.targets === 'none',
    isFree: ability.uses === null,
    isSwift: world.ruleset.rehearsing.abilities?.swift.test(ability.id) ?? false,
    isAvailable: (now) => limitBlock(now, id, ability) === null && !isKeptUp(now, id, ability),
    outlook: weighedOnce((targetId) => outlookOf(world, performance(targetId), targetId)),
    isWastedOn: (targetId) => coverageOf(performance(targetId).action) === 'none',
    values: (_now, targets) => ({ targets }),
  };
}
