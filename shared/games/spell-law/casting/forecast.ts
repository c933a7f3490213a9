import { sumOf, type Modifier } from '../../../kernel/dice/roll';
import { solve } from '../../../kernel/odds/chain';
import { totalChance, type Forecast, type Odds, type Weighted } from '../../../kernel/odds/chances';
import { someone } from '../../../kernel/odds/check';
import { oddsOf } from '../../../kernel/odds/rolls';
import { rowOf } from '../../../kernel/rules/tables';
import type { World } from '../../../kernel/rules/world';
import { counted } from '../../../kernel/text';
import { failureRoll } from '../sheet/checks';
import { pace, type Attempt } from './attempt';
import { MOST_ROUNDS_EARLY } from './circumstances';
import { failureRows } from './failure';
import { checksOwed, HURDLES, riskIn } from './hurdles';

const ENDS = {
  cast: { label: 'Cast', fails: false },
  shaken: { label: 'Cast after a failure', fails: false },
  lost: { label: 'Lost', fails: true },
  critical: { label: 'Lost, with a critical', fails: true },
};
type End = keyof typeof ENDS;

/** The hurdle that is next, and whether the failure table has been rolled on yet. */
interface Progress {
  next: number;
  shaken: boolean;
}

/** A failure that lets the spell go off leads to the casting roll, which can fumble again. */
function attemptOdds(world: World, id: string, attempt: Attempt): Odds {
  const names = [...checksOwed(world, id, attempt), 'casting' as const];
  const hurdles = names.map((name) => HURDLES[name](world, id, attempt));
  const rows = failureRows(world, id, attempt.spell);

  const failing = ({ value }: Modifier): Weighted<Progress | End>[] =>
    oddsOf(failureRoll(someone(value), rows)).map(({ id: outcome, chance }) => {
      const { spell, critical } = rowOf(rows, outcome);
      const goesOff = spell === 'off' || spell === 'delayed';
      const lost = critical ? 'critical' : 'lost';
      return { value: goesOff ? { next: hurdles.length - 1, shaken: true } : lost, chance };
    });

  // Where each outcome of each hurdle leads. Null is on to the next.
  const exits = hurdles.map(({ roll, failure }) =>
    oddsOf(roll).flatMap(({ id: outcome, chance, fails }): Weighted<Progress | End | null>[] => {
      const added = failure(outcome);
      if (!added) return [{ value: fails ? 'lost' : null, chance }];
      return failing(added).map((way) => ({ ...way, chance: way.chance * chance }));
    }),
  );

  const { ends } = solve<Progress | End>({ next: 0, shaken: false }, (state) => {
    if (typeof state === 'string') return null;
    const onward = { ...state, next: state.next + 1 };
    const ways = exits[state.next] ?? [{ value: state.shaken ? 'shaken' : 'cast', chance: 1 }];
    return ways.map(({ value, chance }) => ({ value: value ?? onward, chance }));
  });
  return Object.entries(ENDS).map(([end, words]) => ({
    id: end,
    ...words,
    chance: totalChance(ends.filter(({ value }) => value === end)),
  }));
}

/** One way to time a spell: how many rounds early it is, and how many are still to be spent first. */
interface Timing {
  early: number;
  wait: number;
}

/** The turns in which a spell under way can still be cast. Holding it adds nothing after the first. */
export function timingsLeft(
  world: World,
  id: string,
  attempt: Attempt,
  earlyNow: number,
): Timing[] {
  const { rounds, done, held, said } = attempt;
  const step = world.isFighting ? pace(world, id) : 1;
  const least = Math.min(earlyNow, held ? Math.max(0, rounds - done - step) : Number(said.early));
  const laterTurns = Math.min(MOST_ROUNDS_EARLY, Math.ceil((earlyNow - least) / step));
  return Array.from({ length: laterTurns + 1 }, (_, turns) => ({
    early: Math.max(least, earlyNow - turns * step),
    wait: turns * step,
  }));
}

export function timingForecasts(
  world: World,
  id: string,
  attempt: Attempt,
  timings: readonly Timing[],
  chosenEarly: number,
): Forecast[] {
  const turnsTo = ({ wait }: Timing): number =>
    world.isFighting ? Math.floor(wait / pace(world, id)) : wait;
  // Under haste, a rushed spell can land in the same turn as a safer one.
  const isInVain = (timing: Timing): boolean =>
    timings.some((other) => other.early < timing.early && turnsTo(other) === turnsTo(timing));
  const shown = timings.filter((timing) => timing.early === chosenEarly || !isInVain(timing));
  return shown.map((timing) => {
    const [{ early }, turns] = [timing, turnsTo(timing)];
    const timed = { ...attempt, done: attempt.rounds - early };
    const when = turns === 0 ? 'Now' : `${counted(turns, 'round')} later`;
    const odds = attemptOdds(world, id, timed);
    if (shown.length === 1) return { title: '', odds };
    const title = `${when} · risk ${sumOf(riskIn(world, id, timed))}`;
    return { title, odds, chosen: early === chosenEarly };
  });
}
