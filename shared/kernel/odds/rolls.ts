import { grade, PASS, type Reading, type Roll } from '../dice/roll';
import { TIE } from '../model/question';
import { required } from '../required';
import { followedBy, mixed, totalChance, type Odds, type Weighted } from './chances';
import { readingsOf, totalsOf, type Typed } from './readings';

/** The chance of each outcome of a graded roll, given the faces that are known already. */
export function oddsOf(roll: Roll, typed: Typed = []): Odds {
  const scale = required(roll.scale);
  const chances = new Map<string | null, number>();
  for (const { value, chance } of readingsOf(roll, typed)) {
    const id = grade(scale, value);
    chances.set(id, (chances.get(id) ?? 0) + chance);
  }
  const canFail = scale.outcomes.some(({ fails }) => fails);
  return scale.outcomes.map(({ id, label, fails = false }) => ({
    id,
    label,
    chance: chances.get(id) ?? 0,
    ...(canFail && { fails }),
  }));
}

/** What comes of a roll that passes or fails, when each leads on. */
export function passOr(roll: Roll, pass: Odds, fail: Odds): Odds {
  return followedBy(oddsOf(roll).toReversed(), ({ id }) => (id === PASS ? pass : fail));
}

/** For a roll whose die, and not only its outcome, bears on what follows. */
export function oddsByReading(
  roll: Roll,
  next: (outcome: string | null, reading: Reading) => Odds,
): Odds {
  return mixed(
    readingsOf(roll).map(({ value, chance }) => ({
      value: next(grade(required(roll.scale), value), value),
      chance,
    })),
  );
}

/** The chance that each roller alone has the best total, and that it is shared. */
export function contestOdds(
  rolls: readonly Roll[],
  best: 'highest' | 'lowest',
  typed: readonly Typed[] = [],
): Odds {
  const spreads = rolls.map((roll, index) => totalsOf(roll, typed[index]));
  const sign = best === 'highest' ? 1 : -1;
  const leads = rolls.map(() => 0);
  let tie = 0;

  for (const total of new Set(spreads.flat().map(({ value }) => value))) {
    const share = (spread: Weighted<number>[], side: number): number =>
      totalChance(spread.filter(({ value }) => Math.sign(value - total) * sign === side));
    // Going roller by roller: nobody is on this total yet, one of them is, or several are.
    let [nobody, alone, several] = [1, [] as number[], 0];
    for (const spread of spreads) {
      const [worse, equal] = [share(spread, -1), share(spread, 0)];
      several = several * (worse + equal) + alone.reduce((sum, one) => sum + one, 0) * equal;
      alone = [...alone.map((one) => one * worse), nobody * equal];
      nobody *= worse;
    }
    alone.forEach((one, index) => (leads[index] = (leads[index] ?? 0) + one));
    tie += several;
  }

  return [
    ...rolls.map(({ rollerId, label }, index) => ({
      id: rollerId ?? label,
      label,
      chance: leads[index] ?? 0,
    })),
    { id: TIE, label: 'A tie', chance: tie },
  ];
}
