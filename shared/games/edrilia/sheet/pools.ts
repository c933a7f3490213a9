import type { Spell, Vitals } from '../../../kernel/model/combatant';
import { type Consequence, count } from '../../../kernel/model/consequence';
import { oncePer } from '../../../kernel/once';
import type { World } from '../../../kernel/rules/world';
import { counted } from '../../../kernel/text';
import { type Caster, casterFor, castersOf } from './casters';
import { levelsOf, PLAIN, type Way, wayKey, wayOf, wayText } from './feats';
import { slotLevel } from './metamagic';
import { detailsOf } from './sheet';
import { costOf } from './spells';

export const MAX_METAMAGIC = 9;

/** The names of this ruleset's counters. They are stored, so they are part of the format. */
export const COUNTERS = {
  spent: ({ classId }: Caster): string => `spent/${classId}`,
  prepared: ({ id }: Spell, way = PLAIN): string => `prepared/${id}/${wayKey(way)}`,
  slotted: ({ id }: Spell, level: number): string => `slotted/${id}/${level}`,
  slotUsed: ({ classId }: Caster, level: number): string => `slotUsed/${classId}/${level}`,
  uses: ({ id }: Spell): string => `uses/${id}`,
  /** One more than the price of the copies that a counter holds, once their spell's level has changed. */
  paidFor: (holding: string): string => `paidFor/${holding}`,
  /** What a counter held when spells were last prepared. It outlasts a rest. */
  listed: (holding: string): string => `listed/${holding}`,
  stableAt: 'stableAt',
  castSinceRest: 'castSinceRest',
};

/** The id of the spell, if this is a counter of prepared copies. */
export function spellHeldIn(counter: string): string | undefined {
  return /^(?:prepared|slotted)\/([^/]+)/.exec(counter)?.[1];
}

/** The ways in which a spell has a tally, the cheapest first. `prefix` is for the last list. */
export function waysHeld(world: World, id: string, spell: Spell, prefix = ''): Way[] {
  const start = `${prefix}prepared/${spell.id}/`;
  return Object.entries(world.vitals(id).counters)
    .filter(([counter, tally]) => tally > 0 && counter.startsWith(start))
    .map(([counter]) => wayOf(counter.slice(start.length)))
    .sort((first, second) => levelsOf(first) - levelsOf(second));
}

/** One way that a combatant can pay for a spell now. */
export interface Payment {
  id: string;
  label: string;
  way: Way;
  charges: Consequence[];
}

export function levelsUpTo(highest: number, lowest = 1): number[] {
  return Array.from({ length: Math.max(0, highest - lowest + 1) }, (_, index) => lowest + index);
}

export function poolLeft(world: World, id: string, caster: Caster): number {
  return Math.max(0, caster.pool - world.counter(id, COUNTERS.spent(caster)));
}

/** By the levels of metamagic that each leaves room for. */
const POOL_WAYS = levelsUpTo(MAX_METAMAGIC, 0).map((levels) => {
  const way = { ...PLAIN, levels };
  return { wayId: `pool-${levels}`, way, text: wayText(way) };
});

function fromPool(id: string, caster: Caster, spell: Spell, room: number): Payment[] {
  const [price, counter] = [costOf(spell), COUNTERS.spent(caster)];
  return POOL_WAYS.slice(0, room + 1).map(({ wayId, way, text }) => {
    const cost = price + way.levels;
    const label = (cost === 0 ? 'Free' : `${cost} ${caster.poolName}`) + text;
    return { id: wayId, label, way, charges: [count(id, counter, cost)] };
  });
}

function fromPreparation(world: World, id: string, caster: Caster, spell: Spell): Payment[] {
  const prepared = waysHeld(world, id, spell).map((way) => {
    const counter = COUNTERS.prepared(spell, way);
    const isCantrip = slotLevel(spell) + levelsOf(way) === 0;
    return {
      id: `prepared-${wayKey(way)}`,
      label: isCantrip ? 'At will' : `${world.counter(id, counter)} prepared${wayText(way)}`,
      way,
      charges: isCantrip ? [] : [count(id, counter, -1), count(id, COUNTERS.castSinceRest, 1)],
    };
  });
  const slotted = levelsUpTo(caster.slotLevels)
    .filter((level) => world.counter(id, COUNTERS.slotted(spell, level)) > 0)
    .map((level) => ({
      id: `slot-${level}`,
      label: `In the level ${level} bonus slot`,
      way: PLAIN,
      charges: [
        count(id, COUNTERS.slotted(spell, level), -1),
        count(id, COUNTERS.slotUsed(caster, level), 1),
      ],
    }));
  return [...prepared, ...slotted];
}

const paymentsWith = oncePer(
  (_counters: Vitals['counters']) =>
    new Map<Spell, { id: string; casters: readonly Caster[]; payments: Payment[] | string }>(),
);

/** The ways to pay, cheapest first, or why there is none. */
export function paymentsFor(world: World, id: string, spell: Spell): Payment[] | string {
  const known = paymentsWith(world.vitals(id).counters);
  const casters = castersOf(world, id);
  let last = known.get(spell);
  if (last?.id !== id || last.casters !== casters)
    known.set(spell, (last = { id, casters, payments: waysToPay(world, id, spell) }));
  return last.payments;
}

function waysToPay(world: World, id: string, spell: Spell): Payment[] | string {
  const { uses, known } = detailsOf(spell);
  if (!known) return 'Only as a ritual';
  if (uses !== null) {
    const left = uses - world.counter(id, COUNTERS.uses(spell));
    if (left <= 0) return 'No uses left today';
    const charges = [count(id, COUNTERS.uses(spell), 1)];
    return [{ id: 'use', label: `${counted(left, 'use')} left`, way: PLAIN, charges }];
  }
  const caster = casterFor(world, id, spell);
  if (!caster) return [{ id: 'innate', label: 'At will', way: PLAIN, charges: [] }];
  if (slotLevel(spell) > caster.highest) return `Casts only up to level ${caster.highest}`;
  if (caster.prepares) {
    const payments = fromPreparation(world, id, caster, spell);
    return payments.length > 0 ? payments : 'Not prepared: use Prepare spells';
  }
  const left = poolLeft(world, id, caster);
  const cost = costOf(spell);
  if (cost > left) return `Needs ${cost} ${caster.poolName}, and has ${left}`;
  const room = Math.min(caster.highest - slotLevel(spell), left - cost);
  return fromPool(id, caster, spell, room);
}

/** A spell that the GM forces takes what the pool can give. */
export function forcedPayment(world: World, id: string, spell: Spell): Payment {
  const caster = detailsOf(spell).uses === null ? casterFor(world, id, spell) : undefined;
  const charges = caster
    ? [count(id, COUNTERS.spent(caster), Math.min(costOf(spell), poolLeft(world, id, caster)))]
    : [];
  return { id: 'forced', label: 'What the pool can give', way: PLAIN, charges };
}
