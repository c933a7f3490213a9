import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { FAIL, PASS } from '../../../../kernel/dice/roll';
import { logLine } from '../../../../kernel/model/consequence';
import type { Visit } from '../../../../kernel/rules/action-parts';
import type { World } from '../../../../kernel/rules/world';
import { ALIGNMENTS, OPPOSITE } from '../alignments';
import { natureOf } from '../nature';

// What is too much for a caster who detects it.

const termsSchema = z.strictObject({ sought: z.enum([...ALIGNMENTS, 'undead', 'minds']) });
export type Sought = z.infer<typeof termsSchema>['sought'];

/** The Hit Dice from which an aura is overwhelming. */
const OVERWHELMING = { outsider: 11, undead: 21, other: 51, toDetectUndead: 11 };
const GREAT_MIND = { least: 26, lead: 10 };

function intelligenceOf(world: World, id: string): number {
  return world.ruleset.combat.scoreOf?.(world, id, 'intelligence') ?? 0;
}

function leastHitDice(sought: Sought, words: readonly string[]): number {
  if (sought === 'undead') return OVERWHELMING.toDetectUndead;
  return OVERWHELMING[
    (['outsider', 'undead'] as const).find((type) => words.includes(type)) ?? 'other'
  ];
}

function overwhelms(sought: Sought, { world, origin }: Visit, id: string): boolean {
  const casterId = origin.sourceId ?? '';
  if (sought === 'minds')
    return (
      intelligenceOf(world, id) >=
      Math.max(GREAT_MIND.least, intelligenceOf(world, casterId) + GREAT_MIND.lead)
    );
  const [own, { words, hitDice }] = [natureOf(world, casterId), natureOf(world, id)];
  return (
    own.words.includes(sought === 'undead' ? 'good' : OPPOSITE[sought]) &&
    words.includes(sought) &&
    (hitDice ?? 0) >= Math.max(leastHitDice(sought, words), 2 * (own.hitDice ?? origin.casterLevel))
  );
}

export const overwhelming = defineActionCheck('edrilia.overwhelming', termsSchema, {
  ask({ sought }, visit) {
    const { world, origin, targets } = visit;
    const found = targets.find(({ id }) => overwhelms(sought, visit, id));
    if (!found) return { outcome: FAIL };
    const text = `${world.name(found.id)} will overwhelm ${world.name(origin.sourceId ?? '')} in the second round of ${origin.name}.`;
    return { outcome: PASS, consequences: [logLine(text, 'danger')] };
  },
  answer: () => ({}),
});
