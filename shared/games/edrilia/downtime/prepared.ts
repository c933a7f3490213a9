import { isCharges } from '../../../features/abilities/uses';
import type { Spell } from '../../../kernel/model/combatant';
import { type Consequence, count, logLine } from '../../../kernel/model/consequence';
import type { World } from '../../../kernel/rules/world';
import { savesInARow } from '../sheet/action-checks/remedies';
import { type Caster, casterFor } from '../sheet/casters';
import { levelsOf } from '../sheet/feats';
import { slotLevel } from '../sheet/metamagic';
import { COUNTERS, levelsUpTo, spellHeldIn, waysHeld } from '../sheet/pools';
import { SCORE_COUNTERS } from '../sheet/scores';
import { detailsOf } from '../sheet/sheet';

// What a caster holds prepared, what was paid for it, and what edits and rests do to it.

/** The copies of a spell that are prepared in one way. */
export interface Holding {
  counter: string;
  copies: number;
  /** In points a copy: what one costs now, and what those that are held cost. */
  price: number;
  paid: number;
}

export function setCounter(
  world: World,
  id: string,
  counter: string,
  value: number,
): Consequence[] {
  const by = value - world.counter(id, counter);
  return by === 0 ? [] : [count(id, counter, by)];
}

export function holdingOf(world: World, id: string, counter: string, price: number): Holding {
  const noted = world.counter(id, COUNTERS.paidFor(counter));
  return {
    counter,
    copies: world.counter(id, counter),
    price,
    paid: noted > 0 ? noted - 1 : price,
  };
}

function holdingsOf(world: World, id: string, caster: Caster, spell: Spell): Holding[] {
  return [
    ...waysHeld(world, id, spell).map((way) =>
      holdingOf(world, id, COUNTERS.prepared(spell, way), slotLevel(spell) + levelsOf(way)),
    ),
    ...levelsUpTo(caster.slotLevels).map((level) =>
      holdingOf(world, id, COUNTERS.slotted(spell, level), 0),
    ),
  ].filter(({ copies }) => copies > 0);
}

function pointsIn(holdings: readonly Holding[]): number {
  return holdings.reduce((sum, { copies, paid }) => sum + copies * paid, 0);
}

function canPrepare(world: World, id: string, caster: Caster, spell: Spell): boolean {
  const { uses, known } = detailsOf(spell);
  const isOfClass = casterFor(world, id, spell)?.classId === caster.classId;
  return isOfClass && uses === null && known && slotLevel(spell) <= caster.highest;
}

export function preparableSpells(world: World, id: string, caster: Caster): Spell[] {
  return world.sheet(id).spells.filter((spell) => canPrepare(world, id, caster, spell));
}

/** The points that stand in spells which are prepared and not yet cast. Null if none is prepared. */
export function pointsPrepared(world: World, id: string, caster: Caster): number | null {
  const { counters } = world.vitals(id);
  const heldIds = Object.keys(counters).map((counter) => spellHeldIn(counter));
  const holdings = world
    .sheet(id)
    .spells.filter((spell) => heldIds.includes(spell.id) && canPrepare(world, id, caster, spell))
    .flatMap((spell) => holdingsOf(world, id, caster, spell));
  return holdings.length > 0 ? pointsIn(holdings) : null;
}

/** As a rest leaves a caster who prepares. */
export function isUnprepared(world: World, id: string, caster: Caster): boolean {
  return (
    world.counter(id, COUNTERS.spent(caster)) === 0 && pointsPrepared(world, id, caster) === null
  );
}

/** Copies of a spell that can no longer be prepared are refunded. Others keep the price paid. */
export function spellChanged(
  world: World,
  id: string,
  before: Spell,
  after: Spell | null,
): Consequence[] {
  const caster = casterFor(world, id, before);
  const holdings = caster ? holdingsOf(world, id, caster, before) : [];
  if (!caster || holdings.length === 0) return [];
  if (after && canPrepare(world, id, caster, after)) {
    return holdings
      .filter(() => slotLevel(after) !== slotLevel(before))
      .flatMap(({ counter, paid }) => setCounter(world, id, COUNTERS.paidFor(counter), paid + 1));
  }
  const refund = pointsIn(holdings);
  return [
    logLine(`${before.name} is no longer prepared, and ${refund} ${caster.poolName} is refunded.`),
    count(id, COUNTERS.spent(caster), -refund),
    ...holdings.flatMap(({ counter }) =>
      [counter, COUNTERS.paidFor(counter), COUNTERS.listed(counter)].flatMap((gone) =>
        setCounter(world, id, gone, 0),
      ),
    ),
  ];
}

const OUTLASTING = [
  COUNTERS.listed(''),
  SCORE_COUNTERS.damaged(''),
  SCORE_COUNTERS.drained(''),
  savesInARow(''),
];

/** A rest clears every tally but wounds, charges and the last list. Format 1 has no list, so what is held stands in. */
export function rested(world: World, id: string): Consequence[] {
  const cleared = Object.entries(world.vitals(id).counters).filter(
    ([counter]) =>
      counter !== COUNTERS.stableAt &&
      !isCharges(counter) &&
      !OUTLASTING.some((prefix) => counter.startsWith(prefix)),
  );
  return cleared.flatMap(([counter, tally]) => {
    const isUnlisted = spellHeldIn(counter) && world.counter(id, COUNTERS.listed(counter)) === 0;
    return [
      count(id, counter, -tally),
      ...(isUnlisted ? [count(id, COUNTERS.listed(counter), tally)] : []),
    ];
  });
}
