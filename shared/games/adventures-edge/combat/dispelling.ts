import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { aimedEffect } from '../../../actions/nodes/aimed-effect';
import { findCheck } from '../../../actions/nodes/check';
import { modifierSchema, PASS, type Roll } from '../../../kernel/dice/roll';
import type { Spell } from '../../../kernel/model/combatant';
import { logLine } from '../../../kernel/model/consequence';
import { fails, succeeds } from '../../../kernel/odds/chances';
import { passOr } from '../../../kernel/odds/rolls';
import type { Visit } from '../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../kernel/rules/questions';
import { rollerOf } from '../../../kernel/rules/roller';
import { interactionRoll } from '../sheet/checks';

// A spell that works on another spell.

export const OVERCOMES = succeeds('dispelled', 'Overcomes it');
export const NO_EFFECT = fails('no-effect', 'No effect');

/** What the casting roll hands on: its bonuses, its missing components, and the die that it kept. */
const castingSchema = z.object({
  modifiers: z.array(modifierSchema).default([]),
  missing: z.int().default(0),
  kept: z.int().nullable().default(null),
});

function rollToOvercome(visit: Visit): Roll | null {
  const { world, origin, results } = visit;
  const other = aimedEffect(visit)?.spell;
  if (!other) return null;
  const { modifiers, missing, kept } = castingSchema.parse(results);
  return interactionRoll(rollerOf(world, origin.sourceId ?? '', ...modifiers), {
    level: origin.spellLevel ?? 1,
    targetLevel: other.level,
    hardened: other.dispelBonus,
    missing,
    kept,
  });
}

/** With `alters`, what it then does to the other spell is for the GM to say. */
export const overcoming = defineActionCheck(
  'edge.overcome',
  z.strictObject({ alters: z.boolean() }),
  {
    words: ({ alters }) => (alters ? { label: 'Effect', text: 'alters a spell' } : null),

    ask(_terms, visit) {
      const { name } = visit.origin;
      const [roll, other] = [rollToOvercome(visit), aimedEffect(visit)?.spell?.name];
      if (!roll) return { consequences: [logLine(`${name} finds no spell to work on.`)] };
      const heading = {
        title: `${name} against ${other}`,
        rule: 'dispelling',
        hint: 'Failing is no mishap',
        cancelLabel: `Let ${other} hold`,
        forPlayer: { title: `${name} against a spell` },
      };
      return { question: rollQuestion(heading, roll) };
    },

    answer({ alters }, visit, { outcome, rolls }) {
      const other = aimedEffect(visit)?.name;
      if (outcome !== PASS) return { consequences: [logLine(`${other} holds.`, 'plain', rolls)] };
      if (!alters) return { outcome, rolls };
      return {
        outcome,
        consequences: [logLine(`${visit.origin.name} takes hold of ${other}.`, 'magic', rolls)],
      };
    },

    odds(_terms, visit) {
      const roll = rollToOvercome(visit);
      return roll && passOr(roll, OVERCOMES, NO_EFFECT);
    },
  },
);

export function worksOnSpells({ action }: Spell): boolean {
  return findCheck(overcoming, action) !== null;
}
