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
export const CORRECTIONS = [];
