import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { impose } from '../../../../kernel/model/consequence';
import { plainEffect } from '../../../../kernel/model/effect';
import { counted } from '../../../../kernel/text';
import type { Lent } from '../lent';

const termsSchema = z.strictObject({
  /** The rounds by which the spell outlasts the concentration. */
  tail: z.int().min(0).max(99).default(0),
  /** The tail is a die of so many sides. */
  isTailRolled: z.boolean().default(false),
  /** The spell's own timer starts only once the concentration stops. */
  holdsTimer: z.boolean().default(false),
});
type Terms = z.infer<typeof termsSchema>;

/** The spell that its bearer keeps up. */
export interface Concentration extends Terms {
  spell: string;
  level: number;
}

function lengthWords({ tail, isTailRolled, holdsTimer }: Terms): string {
  if (holdsTimer) return 'its time runs once concentration stops';
  if (isTailRolled) return `concentration and 1d${tail} rounds`;
  return tail > 0 ? `concentration and ${counted(tail, 'round')}` : 'while the caster concentrates';
}

/** The effects that follow it, and go by the spell's own name, hang on the caster's concentration. */
export const concentrating = defineActionCheck('edrilia.concentrating', termsSchema, {
  words: (terms) => ({ label: 'Concentration', text: lengthWords(terms) }),
  ask(terms, { origin: { name, sourceId, spellLevel } }) {
    const marks = {
      concentratesOn: { ...terms, spell: name, level: spellLevel ?? 0 },
    } satisfies Lent;
    const plan = { ...plainEffect(`Concentrating on ${name}`, { kind: 'manual' }), marks };
    return { consequences: sourceId ? [impose(plan, [sourceId])] : [] };
  },
  answer: () => ({}),
});
