import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { readAbilities } from '../../../features/records/ability-line';
import { AFFLICTING } from '../sheet/action-checks/remedies';
import { affliction } from './afflictions';

const termsSchema = z.strictObject({
  /** As a stat block prints it. */
  line: z.string().max(300),
  /** In place of the DC in that line. */
  hasSpellsDc: z.boolean(),
});

/** The poison or the disease of something that a spell has brought. It runs as a monster's own does. */
export const conjuredAffliction = defineActionCheck(AFFLICTING, termsSchema, {
  words: ({ line, hasSpellsDc }) => ({
    label: 'Effect',
    text: `${readAbilities(line)[0]?.name.toLowerCase()}${hasSpellsDc ? ' at the spell’s DC' : ''}`,
  }),
  ask({ line, hasSpellsDc }, { world, origin: { sourceId, dc }, targets }) {
    const [printed] = readAbilities(line);
    if (!printed?.save) return {};
    const written = hasSpellsDc ? { ...printed, save: { ...printed.save, dc } } : printed;
    return { performs: targets.map(({ id }) => affliction(world, sourceId ?? id, written, id)) };
  },
  answer: () => ({}),
});
