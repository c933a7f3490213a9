import type { Odds } from '../../kernel/odds/chances';
import { chanceText } from '../../kernel/odds/wording';
import type { World } from '../../kernel/rules/world';
import { outlookOf, type Matchup } from './odds';
import {
  FEET_PER_LEVEL,
  idAt,
  shifted,
  trackOf,
  type DuelContext,
  type End,
  type Terms,
} from './orb';
import { casterLevelAt, combinedLevels, endsUnableToAct } from './rules';
import { duelSettings } from './settings';

export interface Prospects {
  /** Each side's chance to win, in words. */
  chances: Record<End, string>;
  rounds: number;
  /** The left side's chance as the duel began, and after each push. */
  history: number[];
  assumption: string;
}

export function stakesOf(world: World, terms: Terms): { dice: number; feet: number } {
  const levels = combinedLevels(world, terms);
  return { dice: levels, feet: levels * FEET_PER_LEVEL };
}

function matchupOf(world: World, terms: Terms, pushesToWin: number): Matchup {
  const levels = {
    left: casterLevelAt(world, terms, 'left'),
    right: casterLevelAt(world, terms, 'right'),
  };
  return { levels, pushesToWin, tie: duelSettings.read(world.houseRules).duelTie };
}

function winText(wins: Record<End, number>, side: End): string {
  const win = { id: 'win', label: '', chance: wins[side], fails: false };
  const odds: Odds = [
    win,
    { ...win, chance: wins[side === 'left' ? 'right' : 'left'], fails: true },
  ];
  return win.chance === 0 ? 'cannot win' : chanceText(win, odds);
}

export function prospectsOf(world: World, duel: DuelContext): Prospects {
  const matchup = matchupOf(world, duel, duel.pushesToWin);
  const [first, second] = endsUnableToAct(world, duel);
  const helpless = second ? undefined : first;
  const { wins, rounds } = outlookOf({ ...matchup, helpless })(duel.offset);

  const outlookAt = outlookOf(matchup);
  const chances = new Map<number, number>();
  let offset = 0;
  const earlier = duel.pushes.map(({ toward }) => {
    const chance = chances.get(offset) ?? outlookAt(offset).wins.left;
    chances.set(offset, chance);
    offset = shifted(offset, toward);
    return chance;
  });

  const acting = helpless
    ? `, and that ${world.name(idAt(duel, helpless))} stays unable to act`
    : second && ', once both can act';
  return {
    chances: { left: winText(wins, 'left'), right: winText(wins, 'right') },
    rounds,
    history: [...earlier, wins.left],
    assumption: `Assumes no further damage${acting ?? ''}`,
  };
}

/** What the left one would be letting themselves in for. */
export function loopStakesText(world: World, terms: Terms): string {
  const { pushesToWin } = trackOf(duelSettings.read(world.houseRules));
  const { wins } = outlookOf(matchupOf(world, terms, pushesToWin))(0);
  const { dice, feet } = stakesOf(world, terms);
  const chance = `${world.name(terms.leftId)}’s chance in a loop: ${winText(wins, 'left')}`;
  return `${chance}. The loser takes ${dice}d6 and is thrown ${feet} ft.`;
}
