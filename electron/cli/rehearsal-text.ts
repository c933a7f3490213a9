import type { FighterReport, Report } from '../../shared/features/rehearsal/report';
import {
  leaningText,
  marginText,
  meanText,
  shareText,
  unusedLines,
} from '../../shared/features/rehearsal/wording';

const BAR_LENGTH = 30;

function bar(share: number): string {
  return ('█'.repeat(Math.round(share * BAR_LENGTH)) || (share > 0 ? '▏' : '')).padEnd(BAR_LENGTH);
}

function columns(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
}

function fighterRow(fighter: FighterReport, { isDeathUnknown }: Report): string[] {
  const { name, dropChance, deathChance, hpLeft, maxHp, damage, disrupted, mishaps, pools } =
    fighter;
  return [
    name,
    shareText(dropChance),
    isDeathUnknown ? '–' : shareText(deathChance),
    `${meanText(hpLeft)} of ${maxHp}`,
    ...[damage, disrupted, mishaps].map(meanText),
    pools.map(({ label, left, max }) => `${label} ${meanText(left)} of ${max}`).join(', '),
  ];
}

export function rehearsalLines(report: Report): string[] {
  const { runs, fighters } = report;
  const share = (label: string, count: number): string[] => [
    label,
    bar(count / runs),
    shareText(count / runs),
  ];
  const heads = [
    '',
    'Drops',
    'Dies',
    'Hit points left',
    'Damage',
    'Disrupted',
    'Mishaps',
    'Pools left',
  ];
  const table = (side: string): string[] =>
    columns([
      heads.slice(0, side === 'party' ? undefined : -1),
      ...fighters.filter((each) => each.side === side).map((each) => fighterRow(each, report)),
    ]);
  const lengths = report.rounds.flatMap(({ rounds, partyWins, foesWin, undecided }) =>
    partyWins + foesWin + undecided > 0
      ? [share(String(rounds), partyWins + foesWin + undecided)]
      : [],
  );
  return [
    report.verdict,
    ...report.warnings,
    ...section(`${report.encounter}, with seed ${report.seed}`, [
      ...columns([
        share('Party wins', report.partyWins),
        share('Foes win', report.foesWin),
        share('Undecided', report.undecided),
      ]),
      `The chance to win is ${marginText(report)}.`,
    ]),
    ...section('The party, in a mean fight', table('party')),
    ...section('The foes', table('foes')),
    ...section(`Rounds, ${meanText(report.meanRounds)} on average`, columns(lengths)),
    ...section('Not used', [
      ...[leaningText(report) ?? []].flat(),
      ...unusedLines(report).map(({ who, text }) => `${who}: ${text}`),
    ]),
    ...section('Tactics', report.tactics),
  ];
}
