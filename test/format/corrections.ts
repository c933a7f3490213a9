/**
 * Recorded results that the rules no longer give, on purpose. In every case whose title begins with
 * `cases`, the text or global pattern `was` reads `now`. An empty `now` drops a whole line, and a
 * line break adds one:
 *
 *     {
 *       cases: 'format-1/edrilia-orb step 3: cancel',
 *       was: 'Mordant hit points: 60/60',
 *       now: 'Mordant hit points: 48/60',
 *       because: 'A detonation that is cancelled still does its damage.',
 *     },
 */
export const CORRECTIONS = [
  ...['dispel', 'grapple'].map((name) => ({
    cases: `format-1/edrilia-${name} step 1: Ilse takes ready`,
    was: /^Log: Ilse readies an action\.\n.*\nIlse chips: .*/g,
    now: 'Refused: This turn’s action is used.',
    because: 'Readying after a spell or another readied action takes a second action.',
  })),
];
