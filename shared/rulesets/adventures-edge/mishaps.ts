import { d } from '../../dice/notation';
import type { Roll } from '../../dice/roll';

export interface Mishap {
  id: string;
  from: number;
  label: string;
  text: string;
  /** What becomes of the spell. */
  spell: 'lost' | 'lost-free' | 'mishandled' | 'errant';
  /** What becomes of the caster. */
  backlash?: { kind: 'block' } | { kind: 'stun' | 'damage'; amount: number };
}

export const MISHAPS: Mishap[] = [
  {
    id: 'mental-block',
    from: 1,
    label: 'Mental Block',
    text: 'the spell slips out of reach, and stays at −1 Edge until a full rest',
    spell: 'lost',
    backlash: { kind: 'block' },
  },
  {
    id: 'mana-spike',
    from: 2,
    label: 'Mana Spike',
    text: 'the spell turns inward for 2 Stun',
    spell: 'lost',
    backlash: { kind: 'stun', amount: 2 },
  },
  {
    id: 'mana-burn',
    from: 4,
    label: 'Mana Burn',
    text: 'the spell scorches its caster',
    spell: 'lost',
    backlash: { kind: 'damage', amount: 1 },
  },
  {
    id: 'bang',
    from: 7,
    label: 'Botch (bang)',
    text: 'it comes apart with a crack',
    spell: 'lost',
  },
  {
    id: 'flash',
    from: 11,
    label: 'Botch (flash)',
    text: 'it comes apart in a glare',
    spell: 'lost',
  },
  {
    id: 'lose-control',
    from: 15,
    label: 'Lose Control',
    text: 'the spell unravels, but its Magic is kept',
    spell: 'lost-free',
  },
  {
    id: 'mishandle',
    from: 18,
    label: 'Mishandle',
    text: 'the spell needs one more action, and is then at −1 Edge',
    spell: 'mishandled',
  },
  { id: 'errant', from: 20, label: 'Errant Spell', text: 'it tears loose now', spell: 'errant' },
];

export function mishapRoll(rollerId: string | null, label: string): Roll {
  const outcomes = MISHAPS.map(({ id, from, label }) => ({ id, from, label }));
  const scale = { target: 'the mishap table', outcomes, overrides: [], isTable: true };
  return { rollerId, label, dice: d(20), modifiers: [], scale };
}
