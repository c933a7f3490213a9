import { percentText } from '../../kernel/odds/wording';
import { baseName, counted, grouped, listed, signed, tally } from '../../kernel/text';
import type { Report, Unused } from './report';

// The words that the screen and the command line share.

/** For a share of the runs, which can be all or none of them. */
export function shareText(share: number): string {
  return share === 0 || share === 1 ? `${share * 100}%` : percentText(share);
}

export function meanText(mean: number): string {
  if (mean > 0 && mean < 0.05) return '<0.1';
  return String(Number(mean.toFixed(mean < 10 ? 1 : 0)));
}

export function marginText({ winInterval: [low, high], runs }: Report): string {
  const played = `${grouped(runs)} ${runs === 1 ? 'run' : 'runs'}`;
  return `between ${shareText(low)} and ${shareText(high)}, from ${played}`;
}

type Estimate = Pick<Report, 'winChance' | 'winInterval'>;

/** Null if they round to the same. The margins that face each other add up as Newcombe's do. */
export function differenceText(variant: Estimate, first: Estimate): string | null {
  const points = Math.round(100 * variant.winChance) - Math.round(100 * first.winChance);
  if (points === 0) return null;
  const [low, high] = points > 0 ? [first, variant] : [variant, first];
  const margin = Math.hypot(
    low.winInterval[1] - low.winChance,
    high.winChance - high.winInterval[0],
  );
  const text = `${signed(points)} ${Math.abs(points) === 1 ? 'point' : 'points'}`;
  return high.winChance - low.winChance > margin ? text : `${text}, may be luck`;
}

export function unusedText({ couldNotUse, inVain, neverChosen, lacking }: Unused): string {
  const passedOver = neverChosen.filter((name) => !lacking.includes(name));
  return [
    couldNotUse.length > 0 && `Could not use ${listed(couldNotUse)}.`,
    inVain.length > 0 && `Could do nothing to these foes with ${listed(inVain, 'or')}.`,
    lacking.length > 0 && `Had no way to cast ${listed(lacking, 'or')}.`,
    passedOver.length > 0 && `Never chose ${listed(passedOver)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Creatures of one name and side with the same to say share a line. */
export function unusedLines({ unused }: Report): { who: string; text: string }[] {
  const lines = new Map<string, { names: string[]; text: string }>();
  for (const each of unused) {
    const text = unusedText(each);
    const key = [each.side, baseName(each.name), text].join();
    lines.set(key, { names: [...(lines.get(key)?.names ?? []), each.name], text });
  }
  return [...lines.values()].map(({ names, text }) => ({
    who: listed(names.length > 1 ? tally(names) : names),
    text,
  }));
}

/** Which way the estimate is off, by what could not be used. Null if all could. */
export function leaningText({ unused }: Report): string | null {
  const [party = 0, foes = 0] = ['party', 'foes'].map(
    (side) => new Set(unused.flatMap((each) => (each.side === side ? each.couldNotUse : []))).size,
  );
  const things = (count: number): string =>
    counted(count, 'spell or ability', 'spells or abilities');
  if (party > 0 && foes > 0)
    return `The party has ${things(party)} that a rehearsal cannot use, and the foes have ${foes}. Each side may do better at the table.`;
  if (party > 0)
    return `The party has ${things(party)} that a rehearsal cannot use, so it may do better at the table.`;
  return foes > 0
    ? `The foes have ${things(foes)} that a rehearsal cannot use, so the real fight may be harder.`
    : null;
}
