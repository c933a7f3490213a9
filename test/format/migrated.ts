/**
 * Released names that today's code no longer has, each with the format whose migration rewrites
 * it. An entry covers the name and all that lies under it, such as a step and its data:
 *
 *     'step takeSaves': 2,
 */
export const MIGRATED = {};
