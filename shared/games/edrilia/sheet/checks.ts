import { z } from 'zod';
import { d } from '../../../kernel/dice/notation';
import {
  FAIL,
  type Modifier,
  PASS,
  passOrFail,
  type Roll,
  type Roller,
  type Scale,
  sumOf,
} from '../../../kernel/dice/roll';
import { CRITICAL, HIT, MISS } from '../../../kernel/rules/combat';

// The game's rolls, from plain numbers. Nothing here knows of a campaign.

/** Something that a caster must concentrate through. */
export const strainSchema = z.object({
  dc: z.int(),
  /** The sum behind the DC. */
  why: z.string(),
  /** It comes of casting defensively or in a grapple. */
  isInCombat: z.boolean().optional(),
});
export type Strain = z.infer<typeof strainSchema>;
/** The strain on a spell of each level. */
export type Cause = (level: number) => Strain;

const NATURALS: Scale['overrides'] = [
  { when: 'natural-1', outcome: FAIL },
  { when: 'natural-20', outcome: PASS },
];

function d20(roller: Roller, scale: Scale): Roll {
  return { ...roller, dice: d(20), scale };
}

export function savingThrow(roller: Roller, dc: number): Roll {
  return d20(roller, passOrFail(dc, `DC ${dc}`, ['Fails', 'Saves'], NATURALS));
}

export function touchAttack(roller: Roller, touchAc: number): Roll {
  return d20(roller, passOrFail(touchAc, `touch AC ${touchAc}`, ['Misses', 'Hits'], NATURALS));
}

export function spellAttack(roller: Roller, ac: number): Roll {
  return d20(roller, passOrFail(ac, `AC ${ac}`, ['Misses', 'Hits'], NATURALS));
}

export const THREAT = 'threat';

/** A natural 20 always hits. `threat` is the least natural that threatens, or null if none can. */
function attackRoll({ roller, ac, target, threat, isSure }: AttackTerms): Roll {
  const best = isSure ? { id: CRITICAL, label: 'Critical' } : { id: THREAT, label: 'Threatens' };
  const outcomes = [
    { id: MISS, label: 'Misses', from: null, fails: true },
    { id: HIT, label: 'Hits', from: ac },
    ...(threat === null ? [] : [{ ...best, from: Math.max(ac, threat + sumOf(roller.modifiers)) }]),
  ];
  const overrides: Scale['overrides'] = [
    { when: 'natural-1', outcome: MISS },
    { when: 'natural-20', outcome: threat === null ? HIT : best.id },
  ];
  return d20(roller, { target, outcomes, overrides });
}

export interface AttackTerms {
  roller: Roller;
  ac: number;
  target: string;
  threat: number | null;
  /** A threat needs no confirming. */
  isSure?: boolean;
  /** What counts for the confirmation alone. */
  confirming?: Modifier[];
  /** In percent. */
  missChance: number;
}

/** Whether an attack whose rolls went like this needs no more. */
export function isSettled(outcomes: readonly string[], missChance: number): boolean {
  const needed = 1 + Number(missChance > 0) + Number(outcomes[0] === THREAT);
  return outcomes.length >= needed || outcomes.includes(MISS);
}

/** The attack roll, the miss chance if it hits, and the confirmation if it still threatens. */
export function nextAttackRoll(terms: AttackTerms, outcomes: readonly string[]): Roll | null {
  const { roller, ac, target, missChance } = terms;
  if (outcomes.length === 0) return attackRoll(terms);
  if (isSettled(outcomes, missChance)) return null;
  if (missChance > 0 && outcomes.length === 1) {
    const outcomes = [
      { id: MISS, label: 'Misses', from: null, fails: true },
      { id: HIT, label: 'Hits', from: missChance + 1 },
    ];
    const scale = { target: `a ${missChance}% miss chance`, outcomes, overrides: [] };
    return { rollerId: roller.rollerId, label: 'concealment', dice: d(100), modifiers: [], scale };
  }
  return d20(
    {
      ...roller,
      label: 'confirming',
      modifiers: [...roller.modifiers, ...(terms.confirming ?? [])],
    },
    {
      target,
      outcomes: [
        { id: HIT, label: 'A plain hit', from: null, fails: true },
        { id: CRITICAL, label: 'Critical', from: ac },
      ],
      overrides: [
        { when: 'natural-1', outcome: HIT },
        { when: 'natural-20', outcome: CRITICAL },
      ],
    },
  );
}

export function maneuverRoll(roller: Roller, cmd: number): Roll {
  return d20(roller, passOrFail(cmd, `CMD ${cmd}`, ['Fails', 'Succeeds'], NATURALS));
}

export function resistanceCheck(roller: Roller, spellResistance: number): Roll {
  return d20(
    roller,
    passOrFail(spellResistance, `SR ${spellResistance}`, ['Resisted', 'Gets through']),
  );
}

export function concentrationCheck(roller: Roller, dc: number, target: string): Roll {
  return d20(roller, passOrFail(dc, target, ['Fails', 'Holds']));
}

export function identifyCheck(roller: Roller, level: number): Roll {
  const dc = 15 + level;
  return d20(roller, passOrFail(dc, `DC ${dc} (15 + level ${level})`, ['Unknown', 'Identified']));
}

export function dispelCheck(roller: Roller, casterLevel: number): Roll {
  const dc = 11 + casterLevel;
  const target = `DC ${dc} (11 + caster level ${casterLevel})`;
  return d20(roller, passOrFail(dc, target, ['Fails', 'Dispels']));
}

export function stabiliseCheck(roller: Roller): Roll {
  const naturalTwenty = [{ when: 'natural-20', outcome: PASS } as const];
  return d20(roller, passOrFail(10, 'DC 10', ['Bleeds', 'Stabilises'], naturalTwenty));
}

export const MOTION = { vigorous: 10, violent: 15, extreme: 20 };
export const WEATHER = { rain: 5, hail: 10 };

function plusLevel(base: number, why: string): Cause {
  return (level) => ({ dc: base + level, why: `${why} + level ${level}` });
}

export const STRAINS = {
  injured: (damage: number) => plusLevel(10 + damage, `10 + ${damage} damage`),
  continuous: (damage: number) =>
    plusLevel(10 + Math.floor(damage / 2), `10 + half of ${damage} damage`),
  defensive: () => (level: number) => ({
    dc: 15 + 2 * level,
    why: `defensively, 15 + twice level ${level}`,
    isInCombat: true,
  }),
  spell: (dc: number) => plusLevel(dc, `a spell’s DC ${dc}`),
  distracted: (by: string, dc: number) => plusLevel(dc, `${by}, ${dc}`),
  grappled: (cmb: number) => (level: number) => ({
    ...plusLevel(10 + cmb, `grappled, 10 + CMB ${cmb}`)(level),
    isInCombat: true,
  }),
  entangled: () => plusLevel(15, 'entangled, 15'),
  motion: (kind: keyof typeof MOTION) => plusLevel(MOTION[kind], `${kind} motion, ${MOTION[kind]}`),
  weather: (kind: keyof typeof WEATHER) =>
    plusLevel(WEATHER[kind], `wind and ${kind}, ${WEATHER[kind]}`),
} satisfies Record<string, (...causes: never[]) => Cause>;

export function uncentred(strain: Strain): Strain {
  return { ...strain, dc: strain.dc + 10, why: `${strain.why} + 10 uncentred` };
}
