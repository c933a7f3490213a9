import type { SpellRow } from './rows';

// prettier-ignore
export const UNIVERSAL: SpellRow[] = [
  ['Arcane mark', 'wiz sor wit mag sum 0', 'touch', { sr: false },
    'TODO',
    () => []],
  ['Prestidigitation', 'wiz sor mag bar 0', 10, { lasts: '1 hour', sr: false },
    'TODO',
    () => []],
  ['Permanency', 'wiz sor 5', 'unlimited', { time: 2, sr: false },
    'TODO',
    () => []],
  ['Limited wish', 'wiz sor 7', 'unlimited', {},
    'TODO',
    () => []],
  ['Wish', 'wiz sor 9', 'unlimited', {},
    'TODO',
    () => []],
];
