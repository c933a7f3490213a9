import { form, optionalWhole, whole } from '../../kernel/forms/form';
import { TIE } from '../../kernel/model/question';
import { solve } from '../../kernel/odds/chain';
import { chanceOf, totalChance, type Odds } from '../../kernel/odds/chances';
import { defineCheck } from '../../kernel/odds/check';
import { contestOdds } from '../../kernel/odds/rolls';
import { refuse } from '../../kernel/refusal';
import { contestRoll, opposite, reached, shifted, trackOf, type End } from './orb';
import { duelSettings, type DuelSettings } from './settings';

/** There is a contest at the start of each duellist's turn. */
const CONTESTS_IN_A_ROUND = 2;

export interface Matchup {
  levels: Record<End, number>;
  pushesToWin: number;
  tie: DuelSettings['duelTie'];
  /** A duellist who loses every contest unrolled. */
  helpless?: End | undefined;
}

interface Outlook {
  wins: Record<End, number>;
  /** How many more there will be, on average. */
  rounds: number;
}

/** Where one turn's contest sends the orb. */
function pushOdds({ levels, tie, helpless }: Matchup): Map<End | null, number> {
  if (helpless) return new Map([[helpless, 1]]);
  const ends = ['left', 'right'] as const;
  const odds = contestOdds(
    ends.map((end) => contestRoll(end, end, levels[end])),
    'highest',
  );
  const tied = chanceOf(odds, TIE);
  const settled = tie === 'again' ? 1 - tied : 1;
  return new Map<End | null, number>([
    ...ends.map((end) => [opposite(end), chanceOf(odds, end) / settled] as const),
    [null, tie === 'again' ? 0 : tied],
  ]);
}

/** How the duel stands with the orb at any offset, if nobody takes any more damage. */
export function outlookOf(matchup: Matchup): (offset: number) => Outlook {
  const pushes = [...pushOdds(matchup)];
  const endAt = (offset: number): End | null => reached({ ...matchup, offset });
  return (start) => {
    const { ends, steps } = solve(start, (offset) =>
      endAt(offset)
        ? null
        : pushes.map(([toward, chance]) => ({ value: shifted(offset, toward), chance })),
    );
    const winsAt = (end: End): number =>
      totalChance(ends.filter(({ value }) => endAt(value) === opposite(end)));
    return {
      wins: { left: winsAt('left'), right: winsAt('right') },
      rounds: steps / CONTESTS_IN_A_ROUND,
    };
  };
}

const MOST_PUSHES = 20;

export const duelCheck = defineCheck(
  { id: 'duel', title: 'A duel', required: ['a', 'b'] },
  form({
    a: whole('Caster level of A', 7, [0, 100]),
    b: whole('Caster level of B', 5, [0, 100]),
    orb: whole('Zones toward B', 0, [-MOST_PUSHES, MOST_PUSHES]),
    pushes: optionalWhole('Pushes to win', [1, MOST_PUSHES], { hint: 'Blank: by the rules' }),
  }),
  ({ a, b, orb, pushes }, houseRules): Odds => {
    const settings = duelSettings.read(houseRules);
    const pushesToWin = pushes ?? trackOf(settings).pushesToWin;
    if (Math.abs(orb) > pushesToWin) {
      refuse('invalid', `The orb goes ${pushesToWin} zones either way at most.`, 'orb');
    }
    const levels = { left: a, right: b };
    const { wins } = outlookOf({ levels, pushesToWin, tie: settings.duelTie })(orb);
    return [
      { id: 'a-wins', label: 'A wins', chance: wins.left, fails: false },
      { id: 'b-wins', label: 'B wins', chance: wins.right, fails: true },
    ];
  },
);
