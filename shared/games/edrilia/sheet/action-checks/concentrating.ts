import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { impose } from '../../../../kernel/model/consequence';
import { plainEffect } from '../../../../kernel/model/effect';
import { counted } from '../../../../kernel/text';
import { tailSchema, type Lent } from '../lent';

function lengthWords({ tail, isTailRolled, holdsTimer }: z.infer<typeof tailSchema>): string {
  if (holdsTimer) return 'its time runs once concentration stops';
  if (isTailRolled) return `concentration and 1d${tail} rounds`;
  return tail > 0 ? `concentration and ${counted(tail, 'round')}` : 'while the caster concentrates';
}

/** The effects that follow it, and go by the spell's own name, hang on the caster's concentration. */
export const concentrating = defineActionCheck('edrilia.concentrating', tailSchema, {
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
