import { d } from '../../../kernel/dice/notation';
import type { Roll, Rolled, Roller } from '../../../kernel/dice/roll';
import { tableScale } from '../../../kernel/rules/tables';
import { capitalised, signed } from '../../../kernel/text';
import type { Settings } from './settings';

// The game's rolls, from plain numbers. Nothing here knows of a campaign.

export const RANGES = ['touch', 'thrown', 'sight', 'remote'] as const;
type Range = (typeof RANGES)[number];

/** The outcomes of the results table, whose rows keep this order. */
const RESULTS = ['failure', 'snag', 'success'];

export const DIFFICULTIES = { normal: 0, basic: 6, simple: 4, impossible: -10 };
type Difficulty = keyof typeof DIFFICULTIES;

export const DIFFICULTY_OPTIONS = (Object.keys(DIFFICULTIES) as Difficulty[]).map((id) => ({
  id,
  label: `${capitalised(id)} (${signed(DIFFICULTIES[id])})`,
}));

export const A_CRIT = 'a crit, for the AL to judge!';

/** For any roll that has come out as a success. */
export function isCrit(rolled: Rolled | undefined): boolean {
  return rolled?.natural === 20;
}

/** Complex could chain for ever under a house rule, so a spell takes no more rolls than this. */
const MOST_SIDE_EFFECT_ROLLS = 40;

export const COMPLEX_ROLLS = 2;

export function rangeCost(range: Range): number {
  return RANGES.indexOf(range) + 1;
}

export function actionRoll(roller: Roller, { results }: Settings): Roll {
  const rows = results.map((row, place) => ({ ...row, id: RESULTS[place] }));
  return {
    ...roller,
    dice: d(20),
    scale: tableScale('the results table', rows, ({ id }) => id === 'failure'),
  };
}

export function craftingRoll(
  roller: Roller,
  cost: { range: number; tiers: number },
  rules: Settings,
): Roll {
  const difficulty = [
    { label: 'range', value: 0 - cost.range },
    { label: 'tiers', value: 0 - cost.tiers },
  ];
  return actionRoll({ ...roller, modifiers: [...roller.modifiers, ...difficulty] }, rules);
}

export function sideEffectRoll(
  rollerId: string | null,
  label: string,
  { sideEffects }: Settings,
): Roll {
  return {
    rollerId,
    label,
    dice: d(6),
    modifiers: [],
    scale: tableScale('the side effects', sideEffects),
  };
}

/** Complex is no effect of its own: it trades its roll for two. */
export function rollsStillOwed(owed: number, rolled: number, isComplex: boolean): number {
  return Math.min(owed - 1 + (isComplex ? COMPLEX_ROLLS : 0), MOST_SIDE_EFFECT_ROLLS - rolled);
}
