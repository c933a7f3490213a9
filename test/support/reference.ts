/** Third-party rule texts and sample imports, which are not the project's to ship. */
export const REFERENCE_FOLDER = process.env.SPELLCLOCK_REFERENCE ?? '../shared';
