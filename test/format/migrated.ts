/**
 * Released names that today's code no longer has, each with the format whose migration rewrites
 * it. An entry covers the name and all that lies under it, such as a step and its data:
 * `'step takeSaves': 2`.
 */
export const MIGRATED = Object.fromEntries(
  // A stored question of these steps is still answered, by the frame that the step becomes.
  [
    'takeSaves',
    'edge.takeArmor',
    'edge.takeBoon',
    'edge.takeInteraction',
    'edrilia.takeAttacks',
    'edrilia.takeDispel',
    'law.takeAttackModifier',
    'law.takeBystander',
    'law.takeParry',
    'law.takeParryChoice',
    'law.takeRedirect',
    'law.takeResistance',
    'law.takeWall',
  ].map((step) => [`question ${step}`, 2]),
);
