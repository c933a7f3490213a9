import type { Side } from '../../kernel/model/combatant';
import { counted } from '../../kernel/text';
import type { Briefing, Fighter, Resource } from './briefing';
import { type Alike, type Ending, endingsIn, type Measure, measureKey, type Tally } from './tally';
import { verdictOf } from './verdict';

/** Chances are shares of the runs, and the rest are means of one run. */
export interface FighterReport {
  name: string;
  side: Side;
  dropChance: number;
  deathChance: number;
  maxHp: number;
  hpLeft: number;
  pools: { label: string; left: number; max: number }[];
  damage: number;
  disrupted: number;
  mishaps: number;
}

export interface Unused {
  name: string;
  side: Side;
  /** Spells and abilities that no run could use. */
  couldNotUse: string[];
  /** Those that do nothing to these foes, at the table either. */
  inVain: string[];
  /** Those that were never the best choice, or never to be had. */
  neverChosen: string[];
  /** Of those, the spells that were not prepared, could not be paid for, or were beyond the caster. */
  lacking: string[];
}

/** `spellclock rehearse --json` prints it. Programs read that, so no key may go or change its meaning. */
export interface Report {
  encounter: string;
  seed: number;
  runs: number;
  partyWins: number;
  foesWin: number;
  undecided: number;
  verdict: string;
  winChance: number;
  /** The 95% interval of that chance. */
  winInterval: [low: number, high: number];
  someoneDrops: number;
  someoneDies: number;
  /** The game does not say when a member dies, and no spell killed one, so a chance of 0 means nothing. */
  isDeathUnknown: boolean;
  meanRounds: number;
  /** From 1 round to the most that any run took. */
  rounds: { rounds: number; partyWins: number; foesWin: number; undecided: number }[];
  fighters: FighterReport[];
  unused: Unused[];
  tactics: string[];
  warnings: string[];
  /** Numbers of runs, from 0. Null if none has ended. */
  typicalRun: number | null;
  worstRun: number | null;
}

type Endings = (Ending & Alike)[];

const Z_95 = 1.96;
const ONLY_THE_SLAIN =
  'This game leaves it to you whether the fallen die, so the dead here are only those whom a spell kills outright.';

/** Wilson's, which stays honest near 0 and 1. */
function intervalOf(successes: number, runs: number): Report['winInterval'] {
  const spread = Z_95 ** 2;
  const centre = (successes + spread / 2) / (runs + spread);
  const half =
    (Z_95 / (runs + spread)) * Math.sqrt((successes * (runs - successes)) / runs + spread / 4);
  return [successes === 0 ? 0 : centre - half, successes === runs ? 1 : centre + half];
}

function sum(endings: Endings, amountOf: (ending: Ending) => number | boolean): number {
  return endings.reduce((total, ending) => total + ending.count * Number(amountOf(ending)), 0);
}

function resultsIn(endings: Endings): Pick<Report, 'partyWins' | 'foesWin' | 'undecided'> {
  return {
    partyWins: sum(endings, ({ result }) => result === 'party'),
    foesWin: sum(endings, ({ result }) => result === 'foes'),
    undecided: sum(endings, ({ result }) => result === 'fallen' || result === 'endless'),
  };
}

/** Those that went the likeliest way in one respect. */
function likeliest(endings: Endings, wayOf: (ending: Ending) => string | boolean): Endings {
  const shareOf = (ending: Ending): number =>
    sum(endings, (other) => wayOf(other) === wayOf(ending));
  const firsts = [...new Map(endings.map((ending) => [wayOf(ending), ending])).values()];
  const [best] = firsts.toSorted((a, b) => shareOf(b) - shareOf(a));
  return endings.filter((ending) => best && wayOf(ending) === wayOf(best));
}

/** The likeliest result, with a death and a fall if those are likely in it, at its median length. */
function typicalOf(endings: Endings): Alike | undefined {
  const won = likeliest(endings, ({ result }) => result);
  const alike = likeliest(
    likeliest(won, ({ died }) => died > 0),
    ({ dropped }) => dropped > 0,
  );
  let ahead = sum(alike, () => 1) / 2;
  const median = alike
    .toSorted((a, b) => a.rounds - b.rounds)
    .find(({ count }) => (ahead -= count) <= 0);
  return alike
    .filter(({ rounds }) => rounds === median?.rounds)
    .sort((a, b) => b.count - a.count)[0];
}

/** A defeat before a victory, then the most dead and dropped, then the quickest defeat or the longest victory. */
function worstOf(endings: Endings): Alike | undefined {
  const badness = ({ result }: Ending): number =>
    ['party', 'endless', 'fallen', 'foes'].indexOf(result);
  return endings.toSorted(
    (a, b) =>
      badness(b) - badness(a) ||
      b.died - a.died ||
      b.dropped - a.dropped ||
      (a.rounds - b.rounds) * (a.result === 'party' ? -1 : 1),
  )[0];
}

function fighterReport(
  { id, name, side, maxHp, pools }: Fighter,
  meanOf: (measure: Measure, whose: string) => number,
): FighterReport {
  return {
    name,
    side,
    dropChance: meanOf('dropped', id),
    deathChance: meanOf('died', id),
    maxHp,
    hpLeft: meanOf('hitPoints', id),
    pools: pools.map(({ counter, label, max }) => ({
      label,
      left: meanOf('pool', `${id} ${counter}`),
      max,
    })),
    damage: meanOf('damage', id),
    disrupted: meanOf('disrupted', id),
    mishaps: meanOf('mishap', id),
  };
}

function unusedBy({ id, name, side, resources }: Fighter, { counts }: Tally): Unused[] {
  const idle = resources.filter(({ offerId }) => !counts[measureKey('used', `${id} ${offerId}`)]);
  const named = (isOfSort: (resource: Resource) => boolean): string[] => [
    ...new Set(idle.filter(isOfSort).map((each) => each.name)),
  ];
  const unused = {
    couldNotUse: named(({ isUsable, isInVain }) => !isUsable && !isInVain),
    inVain: named(({ isInVain }) => isInVain),
    neverChosen: named(({ isUsable }) => isUsable),
    lacking: named(({ isLacking }) => isLacking),
  };
  return idle.length > 0 ? [{ name, side, ...unused }] : [];
}

/** What the rules could not do, as they said in the runs. */
function caveatsIn({ counts }: Tally): string[] {
  const lead = measureKey('caveat', '');
  return Object.keys(counts)
    .flatMap((key) => (key.startsWith(lead) ? `${key.slice(lead.length)}.` : []))
    .sort();
}

function faultsIn({ faults }: Tally): string[] {
  return Object.entries(faults)
    .sort(([, first], [, second]) => first.firstRun - second.firstRun)
    .map(
      ([cause, { count }]) =>
        `${counted(count, 'run')} could not be finished, and ${count === 1 ? 'counts' : 'count'} as undecided: ${cause}`,
    );
}

/** For a tally of at least one run. */
export function reportOf(briefing: Briefing, tally: Tally, seed: number): Report {
  const { runs, counts } = tally;
  const endings = endingsIn(tally);
  const ended = Math.max(
    1,
    sum(endings, () => 1),
  );
  const { partyWins, foesWin } = resultsIn(endings);
  const undecided = runs - partyWins - foesWin;
  const someoneDrops = sum(endings, ({ dropped }) => dropped > 0) / ended;
  const someoneDies = sum(endings, ({ died }) => died > 0) / ended;
  const longest = Math.max(0, ...endings.map(({ rounds }) => rounds));
  return {
    encounter: briefing.encounter,
    seed,
    runs,
    partyWins,
    foesWin,
    undecided,
    verdict: verdictOf({
      wins: partyWins / runs,
      undecided: undecided / runs,
      someoneDrops,
      someoneDies: briefing.leavesDeathToGm ? 0 : someoneDies,
    }),
    winChance: partyWins / runs,
    winInterval: intervalOf(partyWins, runs),
    someoneDrops,
    someoneDies,
    isDeathUnknown: briefing.leavesDeathToGm && someoneDies === 0,
    meanRounds: sum(endings, ({ rounds }) => rounds) / ended,
    rounds: Array.from({ length: longest }, (_, index) => ({
      rounds: index + 1,
      ...resultsIn(endings.filter(({ rounds }) => rounds === index + 1)),
    })),
    fighters: briefing.fighters.map((fighter) =>
      fighterReport(fighter, (measure, whose) => (counts[measureKey(measure, whose)] ?? 0) / ended),
    ),
    unused: briefing.fighters.flatMap((fighter) => unusedBy(fighter, tally)),
    tactics: briefing.tactics,
    warnings: [
      ...briefing.warnings,
      ...caveatsIn(tally),
      ...(briefing.leavesDeathToGm && someoneDies > 0 ? [ONLY_THE_SLAIN] : []),
      ...faultsIn(tally),
    ],
    typicalRun: typicalOf(endings)?.firstRun ?? null,
    worstRun: worstOf(endings)?.firstRun ?? null,
  };
}
