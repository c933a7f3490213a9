import { d } from '../../../kernel/dice/notation';
import {
  FAIL,
  type Modifier,
  passOrFail,
  type Roll,
  type Roller,
  type Scale,
  sumOf,
} from '../../../kernel/dice/roll';
import { CRITICAL, HIT, MISS } from '../../../kernel/rules/combat';
import { signed } from '../../../kernel/text';

// The game's rolls, from plain numbers. Nothing here knows of a campaign.

export interface EdgeRoller extends Roller {
  edge: Modifier[];
}

const MISSING_COMPONENT_DL = 5;

export function componentEdge(missing: readonly string[]): Modifier[] {
  return missing.map((label) => ({ label, value: -1 }));
}

export function actionsToCast(level: number): number {
  return Math.max(1, Math.ceil(level / 2));
}

/** Net Edge adds that many dice and keeps the best or worst. At minus Edge two 1s mean `fumble`. */
function edgeRoll({ edge, ...roller }: EdgeRoller, scale: Scale, fumble: string): Roll {
  const net = sumOf(edge);
  const sources = edge.filter(({ value, ignored }) => value !== 0 && !ignored);
  const note = sources.map(({ label, value }) => `${signed(value)} Edge ${label}`).join(', ');
  const twoOnes = net < 0 ? [{ when: 'two-ones', outcome: fumble } as const] : [];
  return {
    ...roller,
    dice: d(20, Math.abs(net) + 1),
    ...(net !== 0 && { keep: net > 0 ? 'highest' : 'lowest' }),
    ...(note && { note }),
    scale: { ...scale, overrides: [...twoOnes, ...scale.overrides] },
  };
}

export function skillRoll(roller: EdgeRoller, dl: number, target: string): Roll {
  return edgeRoll(roller, passOrFail(dl, target, ['Fails', 'Succeeds']), FAIL);
}

export function disciplineRoll(roller: EdgeRoller, level: number): Roll {
  return skillRoll(roller, 15 + level, `DL ${15 + level} (15 + level ${level})`);
}

interface CastingTerms {
  level: number;
  missing: number;
  defense: { label: string; value: number } | null;
  /** A directed spell can be dodged, which only the GM can judge. */
  dodgeable?: boolean;
  /** An errant spell has gone off already, so it can only hit or miss. */
  goneOff?: boolean;
}

/** One roll and two thresholds: under the first is a mishap, under the defence a miss. */
export function castingRoll(roller: EdgeRoller, terms: CastingTerms): Roll {
  const { level, missing, defense, dodgeable, goneOff } = terms;
  const extra = missing * MISSING_COMPONENT_DL;
  const toCast = 5 + level + extra;
  const toHit = Math.max(goneOff ? 0 : toCast, defense ? defense.value + extra : 0);
  const thresholds = [
    !goneOff && `DL ${toCast} to cast`,
    defense && `${defense.label} ${defense.value + extra} to hit`,
  ];
  const outcomes = [
    ...(goneOff ? [] : [{ id: 'mishap', label: 'Mishap', from: null, fails: true }]),
    ...(defense ? [{ id: 'miss', label: 'Miss', from: goneOff ? null : toCast, fails: true }] : []),
    ...(dodgeable ? [{ id: 'dodged', label: 'Dodged', fails: true }] : []),
    { id: 'success', label: defense ? 'Hit' : 'Cast', from: toHit },
    { id: 'natural-20', label: 'Natural 20' },
  ];
  const why = extra > 0 ? ` (+${extra} for a missing component)` : '';
  const target = thresholds.filter(Boolean).join(', ') + why;
  const overrides = [{ when: 'natural-20', outcome: 'natural-20' } as const];
  return edgeRoll(roller, { target, outcomes, overrides }, goneOff ? 'miss' : 'mishap');
}

/** As a directed spell is rolled, with no mishap. */
export function weaponRoll(roller: EdgeRoller, defence: number, target: string): Roll {
  const outcomes = [
    { id: MISS, label: 'Miss', from: null, fails: true },
    { id: HIT, label: 'Hit', from: defence },
    { id: CRITICAL, label: 'Natural 20' },
  ];
  return edgeRoll(
    roller,
    { target, outcomes, overrides: [{ when: 'natural-20', outcome: CRITICAL }] },
    MISS,
  );
}

export interface InteractionTerms {
  level: number;
  targetLevel: number;
  missing: number;
  /** From a natural 20 on the spell to be dispelled. */
  hardened: number;
  /** The die kept from the casting roll. Null if that was decided by hand. */
  kept: number | null;
}

/** The second stage of a dispel: a die for each level of difference joins the kept one. */
export function interactionRoll(roller: Roller, terms: InteractionTerms): Roll {
  const { level, targetLevel, missing, hardened, kept } = terms;
  const extraDl = missing * MISSING_COMPONENT_DL + hardened;
  const dl = 15 + targetLevel + extraDl;
  const target = `DL ${dl} (15 + level ${targetLevel}${extraDl > 0 ? ` + ${extraDl}` : ''})`;
  const edge = [{ label: 'difference in level', value: level - targetLevel }];
  const scale = passOrFail(
    dl,
    target,
    ['No effect', 'Overcomes it'],
    [{ when: 'natural-20', outcome: 'pass' }],
  );
  const roll = edgeRoll({ ...roller, edge }, scale, FAIL);
  if (kept === null) return roll;
  return { ...roll, carried: kept, dice: d(20, Math.abs(level - targetLevel)) };
}

/** The off-target grid, row by row. Its top is beyond the target. */
export const DIRECTIONS = [
  { id: 'long-left', label: 'Long, left', from: 1, to: 2 },
  { id: 'long', label: 'Long', from: 3, to: 4 },
  { id: 'long-right', label: 'Long, right', from: 5, to: 6 },
  { id: 'left', label: 'Left', from: 15, to: 16 },
  { id: 'on-line', label: 'On line', from: 17, to: 20 },
  { id: 'right', label: 'Right', from: 7, to: 8 },
  { id: 'short-left', label: 'Short, left', from: 13, to: 14 },
  { id: 'short', label: 'Short', from: 11, to: 12 },
  { id: 'short-right', label: 'Short, right', from: 9, to: 10 },
];

export function offTargetRoll(rollerId: string): Roll {
  const outcomes = DIRECTIONS.map(({ id, label, from }) => ({ id, label, from }));
  outcomes.sort((first, second) => first.from - second.from);
  const scale = { target: 'the off-target grid', outcomes, overrides: [], isTable: true };
  return { rollerId, label: 'Direction', dice: d(20), modifiers: [], scale };
}
