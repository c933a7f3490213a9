import { d } from '../../../kernel/dice/notation';
import {
  type Modifier,
  passOrFail,
  type Roll,
  type Roller,
  type Scale,
} from '../../../kernel/dice/roll';
import { HIT, MISS } from '../../../kernel/rules/combat';
import { banded, rowOf, tableScale } from '../../../kernel/rules/tables';
import type { Failure } from './failure-tables';

// The game's rolls, from plain numbers. Nothing here knows of a campaign.

function openEnded(roller: Roller, scale: Scale, ...more: Modifier[]): Roll {
  return {
    ...roller,
    modifiers: [...roller.modifiers, ...more],
    dice: d(100),
    openEnded: true,
    scale,
  };
}

export function riskRoll(roller: Roller, risk: number): Roll {
  return openEnded(
    roller,
    passOrFail(risk + 1, `risk ${risk}, to be exceeded`, ['Failure', 'Cast']),
  );
}

/** What a failed risk roll adds on the failure table. */
export function riskFailure(risk: number, multiplier: number): Modifier {
  return { label: `(${multiplier} × risk)`, value: multiplier * risk };
}

export function failureRoll(roller: Roller, rows: readonly Failure[]): Roll {
  return openEnded(roller, tableScale('the failure table', rows));
}

export const FUMBLE = 'fumble';

/** Its total is read on the game's own attack tables, so all that is graded here is a fumble. */
export function castingRoll(roller: Roller, fumbleUpTo: number): Roll {
  const outcomes = [
    { id: FUMBLE, label: 'Fumble', fails: true },
    { id: 'cast', label: 'Cast', from: null },
  ];
  return openEnded(roller, {
    target: '',
    outcomes,
    overrides: [{ when: 'natural-low', upTo: fumbleUpTo, outcome: FUMBLE }],
  });
}

/** `hitsFrom` is the least total that does anything, where an imported table says. */
export function weaponRoll(
  roller: Roller,
  target: string,
  fumbleUpTo: number,
  hitsFrom: number | null,
): Roll {
  const outcomes = [
    {
      id: MISS,
      label: hitsFrom === null ? 'Fumble' : 'Miss',
      fails: true,
      ...(hitsFrom !== null && { from: null }),
    },
    { id: HIT, label: hitsFrom === null ? 'To the table' : 'Hit', from: hitsFrom },
  ];
  return openEnded(roller, {
    target,
    outcomes,
    overrides: [{ when: 'natural-low', upTo: fumbleUpTo, outcome: MISS }],
  });
}

/** `times` is how many times the spell's level goes on the failure table. */
const SILENT_ROWS = banded([
  { id: 'grave-failure', from: null, label: 'Grave failure', times: 10 },
  { id: 'bad-failure', from: 1, label: 'Bad failure', times: 5 },
  { id: 'failure', from: 26, label: 'Failure', times: 2 },
  { id: 'no-effect', from: 76, label: 'No effect', times: null },
  { id: 'cast', from: 101, label: 'Cast', times: null },
]);

export function silentRoll(roller: Roller, level: number): Roll {
  return openEnded(
    roller,
    tableScale('the silent casting table', SILENT_ROWS, ({ id }) => id !== 'cast'),
    {
      label: 'spell level',
      value: -level,
    },
  );
}

/** What an outcome of that roll adds on the failure table. Null if it does not lead there. */
export function silentFailure(outcome: string | null, level: number): Modifier | null {
  const { times } = rowOf(SILENT_ROWS, outcome);
  return times === null ? null : { label: `(${times} × level)`, value: times * level };
}

interface MasteryRow {
  id: string;
  from: number | null;
  label: string;
  /** What a fumble adds on the failure table. */
  fumble?: number;
  levels?: number;
}

const PLAIN_MASTERY: MasteryRow[] = [
  { id: 'bad-fumble', from: null, label: 'Bad fumble', fumble: 50 },
  { id: 'fumble', from: 1, label: 'Fumble', fumble: 0 },
  { id: 'cast', from: 26, label: 'Cast' },
];

export function masteryRows(isDuration: boolean): (MasteryRow & { to: number | null })[] {
  const longer = [101, 111, 131, 161, 201].map((from, index) => ({
    id: `duration-+${index + 1}`,
    from,
    label: `Duration +${index + 1}`,
    levels: index + 1,
  }));
  return banded<MasteryRow>([
    ...PLAIN_MASTERY,
    ...(isDuration ? longer : [{ id: 'modified', from: 101, label: 'Modified' }]),
  ]);
}

export function masteryRoll(roller: Roller, isDuration: boolean): Roll {
  return openEnded(
    roller,
    tableScale('the mastery table', masteryRows(isDuration), ({ fumble }) => fumble !== undefined),
  );
}

export function masteryFailure(outcome: string | null): Modifier | null {
  const fumble = PLAIN_MASTERY.find(({ id }) => id === outcome)?.fumble;
  return fumble === undefined ? null : { label: 'for the fumble', value: fumble };
}

const PARRY_ROWS = banded([
  { id: 'fail-stun', from: null, label: 'Fail, and a critical' },
  { id: 'fail', from: 1, label: 'Fail' },
  { id: 'deflect', from: 101, label: 'Deflect' },
  { id: 'absorb', from: 151, label: 'Absorb' },
  { id: 'redirect', from: 201, label: 'Redirect' },
]);

export function parryRoll(roller: Roller, casterLevel: number, isForeign: boolean): Roll {
  return openEnded(
    roller,
    tableScale('the parry table', PARRY_ROWS, ({ id }) => id === 'fail' || id === 'fail-stun'),
    { label: 'caster’s level', value: -casterLevel },
    { label: 'another realm', value: isForeign ? -20 : 0 },
  );
}

export const MEDITATION_ROWS = banded([
  { from: null, label: 'Penalty 40', hours: 0, penalty: 40, days: 7 },
  { from: -99, label: 'Penalty 30', hours: 0, penalty: 30, days: 3 },
  { from: -49, label: 'Penalty 20', hours: 0, penalty: 20, days: 1 },
  ...[1, 26, 101, 151, 201, 251].map((from, hours) => ({
    from,
    label: hours === 0 ? 'None' : `${hours} ${hours === 1 ? 'hour' : 'hours'}`,
    hours,
    penalty: 0,
    days: 0,
  })),
]);

export function meditationRoll(roller: Roller): Roll {
  return openEnded(
    roller,
    tableScale('the meditation table', MEDITATION_ROWS, ({ hours }) => hours === 0),
  );
}

/** Each level is worth 5 up to the fifth, 3 up to the tenth, 2 up to the fifteenth, and then 1. */
function levelWeight(level: number): number {
  const within = (from: number, to: number): number => Math.max(0, Math.min(level, to) - from);
  return 5 * within(0, 5) + 3 * within(5, 10) + 2 * within(10, 15) + within(15, Infinity);
}

export function resistanceRoll(roller: Roller, attackLevel: number, targetLevel: number): Roll {
  const needed = 50 + levelWeight(attackLevel) - levelWeight(targetLevel);
  const target = `${needed} (level ${attackLevel} against ${targetLevel})`;
  return openEnded(roller, passOrFail(needed, target, ['Affected', 'Resists']));
}

export function rangeModifier(feet: number): number {
  if (feet === 0) return 30;
  if (feet <= 10) return 10;
  if (feet <= 50) return 0;
  if (feet <= 100) return -10;
  return feet <= 300 ? -20 : -30;
}
