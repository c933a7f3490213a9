import { PASS, type Roll } from '../../kernel/dice/roll';
import type { Strike, Wound } from '../../kernel/model/attack';
import type { Odds, Weighted } from '../../kernel/odds/chances';
import { totalsOf } from '../../kernel/odds/readings';
import { oddsOf } from '../../kernel/odds/rolls';
import { possible } from '../../kernel/odds/wording';
import { required } from '../../kernel/required';
import { CRITICAL, HIT, MISS } from '../../kernel/rules/combat';
import type { World } from '../../kernel/rules/world';
import { totalOf } from '../damage/parts';
import { partsDealt } from '../damage/road';
import {
  halved,
  harmsOf,
  kindsIn,
  leadsTo,
  partOf,
  resultAfter,
  type StrikeResult,
  woundAfter,
  type WoundPart,
} from './strikes';

export type ResultChances = Record<StrikeResult, number>;

/** Follows each way through the rolls of one strike. */
export function resultChances(
  nextRoll: (outcomes: readonly string[]) => Roll | null,
): ResultChances {
  const chances = { [MISS]: 0, [HIT]: 0, [CRITICAL]: 0 };
  const follow = (outcomes: string[], chance: number): void => {
    const roll = nextRoll(outcomes);
    if (!roll) return void (chances[resultAfter(outcomes)] += chance);
    for (const way of possible(oddsOf(roll))) follow([...outcomes, way.id], chance * way.chance);
  };
  follow([], 1);
  return chances;
}

export function resultOdds(chances: ResultChances): Odds {
  return [
    { id: CRITICAL, label: 'Critical hit', chance: chances[CRITICAL], fails: false },
    { id: HIT, label: 'Hit', chance: chances[HIT], fails: false },
    { id: MISS, label: 'Miss', chance: chances[MISS], fails: true },
  ];
}

/** By points dealt, the chance of that many. The last stands for that many or more. */
type Spread = number[];

function nothingDealt(most: number): Spread {
  return Array.from({ length: most + 1 }, (_, points) => Number(points === 0));
}

function added(spread: Spread, more: readonly Weighted<number>[]): Spread {
  const sum = spread.map(() => 0);
  spread.forEach((chance, points) => {
    if (chance === 0) return;
    for (const way of more) {
      const index = Math.min(spread.length - 1, points + way.value);
      sum[index] = (sum[index] ?? 0) + chance * way.chance;
    }
  });
  return sum;
}

function blended(ways: readonly Weighted<Spread>[]): Spread {
  return required(ways[0]).value.map((_, points) =>
    ways.reduce((sum, { value, chance }) => sum + chance * (value[points] ?? 0), 0),
  );
}

/** For each kind of damage in a wound, what gets through. Defences meet each kind on its own. */
export function woundSpreads(
  wound: Wound,
  dealt: (part: WoundPart) => number,
): Weighted<number>[][] {
  return kindsIn(wound).map((kind) => {
    const parts = wound.parts.filter((_, index) => kind.includes(index));
    const roll = {
      rollerId: null,
      label: '',
      dice: parts.flatMap(({ dice }) => dice),
      modifiers: parts.flatMap(({ modifiers }) => modifiers),
    };
    return totalsOf(roll).map(({ value, chance }) => ({
      value: dealt(partOf(wound, kind, value)),
      chance,
    }));
  });
}

/** The sums of all the kinds, in a case that has this chance. */
function together(kinds: readonly Weighted<number>[][], chance: number): Weighted<number>[] {
  return kinds.reduce(
    (sums, kind) =>
      sums.flatMap((sum) =>
        kind.map((way) => ({ value: sum.value + way.value, chance: sum.chance * way.chance })),
      ),
    [{ value: 0, chance }],
  );
}

/** One strike at a target, as the odds need it. */
export interface Prospect {
  chances: ResultChances;
  spreads(result: StrikeResult): Weighted<number>[][];
  /** A hit counts toward the strike that follows. */
  leads?: boolean;
  /** It lands only after so many of those, and uses them up. */
  needs?: number;
}

/** The chances that some strikes leave their target unharmed, hurt, or with no hit points. */
export function volleyOdds(prospects: readonly Prospect[], hitPoints: number): Odds {
  const none = nothingDealt(Math.max(1, hitPoints));
  const never = none.map(() => 0);
  let byLeadingHits: Spread[] = [none];
  for (const { chances, spreads, leads = false, needs } of prospects) {
    const [missed, plain, critical] = [
      spreads(MISS),
      spreads(HIT),
      chances[CRITICAL] > 0 ? spreads(CRITICAL) : [],
    ];
    const before = byLeadingHits;
    const struck = (spread: Spread): Weighted<Spread>[] => [
      { value: plain.reduce(added, spread), chance: chances[HIT] },
      { value: critical.reduce(added, spread), chance: chances[CRITICAL] },
    ];
    byLeadingHits =
      needs === undefined
        ? [...before, ...(leads ? [never] : [])].map((spread, hits) =>
            blended([
              { value: missed.reduce(added, spread), chance: chances[MISS] },
              ...struck(before[hits - Number(leads)] ?? never),
            ]),
          )
        : [
            blended(
              before.flatMap((value, hits) =>
                hits >= needs ? struck(value) : { value, chance: 1 },
              ),
            ),
          ];
  }
  const spread = blended(byLeadingHits.map((value) => ({ value, chance: 1 })));
  const between = spread.slice(1, -1).reduce((sum, chance) => sum + chance, 0);
  return [
    { id: 'dropped', label: 'Dropped', chance: spread.at(-1) ?? 0, fails: false },
    { id: 'hurt', label: 'Hurt', chance: between, fails: false },
    { id: 'unharmed', label: 'Unharmed', chance: spread[0] ?? 0, fails: true },
  ];
}

export function strikeChances(world: World, strike: Strike): ResultChances {
  const { nextRoll, decoys } = world.ruleset.combat.attacks;
  const chances = resultChances((outcomes) => nextRoll(world, strike, outcomes));
  const decoy = strike.bonus !== null && decoys?.roll(world, strike.attackerId, strike.targetId);
  if (!decoy) return chances;
  const real = resultChances((outcomes) => (outcomes.length === 0 ? decoy : null))[HIT];
  const [hit, critical] = [real * chances[HIT], real * chances[CRITICAL]];
  return { [MISS]: 1 - hit - critical, [HIT]: hit, [CRITICAL]: critical };
}

/** For strikes at one target, through that target's defences. */
function prospectsOf(world: World, targetId: string, strikes: readonly Strike[]): Prospect[] {
  return strikes.map((strike, index): Prospect => ({
    chances: strikeChances(world, strike),
    spreads(result) {
      const wound = woundAfter(world, strike, result);
      if (!wound) return [];
      const feelsNonlethal = world.ruleset.nonlethalLimit(world, targetId) !== null;
      const spreadsOf = (each: Wound): Weighted<number>[][] =>
        woundSpreads(each, (part) =>
          part.nonlethal && !feelsNonlethal
            ? 0
            : totalOf(harmsOf(strike, each, [part]).flatMap((harm) => partsDealt(world, harm))),
        );
      const save = result !== MISS && world.ruleset.combat.attacks.saveForHalf?.(world, strike);
      if (!save) return spreadsOf(wound);
      return [
        oddsOf(save).flatMap(({ id, chance }) =>
          together(spreadsOf(id === PASS ? halved(wound) : wound), chance),
        ),
      ];
    },
    leads: strikes.slice(index + 1).some((later) => leadsTo(strike, later)),
    ...(strike.follows && { needs: strike.follows.hits }),
  }));
}

export function dropOdds(world: World, targetId: string, strikes: readonly Strike[]): Odds {
  const prospects = prospectsOf(world, targetId, strikes);
  const { temporary, nonlethal } = world.vitals(targetId);
  return volleyOdds(prospects, world.hitPoints(targetId).now + temporary - nonlethal);
}

export function meanDamage(world: World, strike: Strike): number {
  const { chances, spreads } = required(prospectsOf(world, strike.targetId, [strike])[0]);
  const meanOn = (result: StrikeResult): number =>
    spreads(result)
      .flat()
      .reduce((sum, { value, chance }) => sum + value * chance, 0);
  return ([MISS, HIT, CRITICAL] as const).reduce(
    (sum, result) => (chances[result] > 0 ? sum + chances[result] * meanOn(result) : sum),
    0,
  );
}
