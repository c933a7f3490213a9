import { z } from 'zod';
import { LEFT_TO_YOU } from '../../../actions/nodes/manual';
import { lift, mark, marked } from '../../../features/effects/marks';
import { bodyOf } from '../../../features/map/survey';
import {
  openingSchema,
  openingsAgainst,
  openingsTaken,
  opportunityQuestion,
  seizing,
} from '../../../features/opportunities/openings';
import { type Consequence, logLine } from '../../../kernel/model/consequence';
import type { Fact } from '../../../kernel/model/fact';
import { defineStep } from '../../../kernel/rules/step';
import type { World } from '../../../kernel/rules/world';
import { listed } from '../../../kernel/text';
import { type Lent, lentBy, lentTo } from '../sheet/lent';

// What a creature does in spite of itself: strike back while confused, or dance within a foe's reach.

/** The confused among those who are attacked bear it in mind until their next turn. */
export function grudges(
  world: World,
  attackerId: string,
  targetIds: readonly string[],
): Consequence[] {
  return targetIds
    .filter((id) => world.hasCondition(id, 'confused'))
    .filter((id) => !lentTo(world, id, 'strikesBackAt').includes(attackerId))
    .map((id) =>
      mark(id, 'Strikes back', { kind: 'rounds', rounds: 1, edge: 'end', anchorId: id }, {
        strikesBackAt: attackerId,
      } satisfies Lent),
    );
}

/** What takes the place of the roll for confusion, or null. */
export function strikingBack(world: World, id: string): Consequence[] | null {
  const borne = marked(world, id, 'strikesBackAt');
  const names = lentBy(borne, 'strikesBackAt')
    .filter((other) => world.isPresent(other) && world.health(other).state === 'up')
    .map((other) => world.name(other));
  if (names.length === 0) return null;
  const text = `${world.name(id)} is confused, and strikes back at ${listed(names)}.`;
  return [logLine(text, 'danger'), ...lift(borne)];
}

export const strikeAtDancer = defineStep(
  'edrilia.strikeAtDancer',
  z.array(openingSchema),
  (_world, openings, answer) => seizing(openingsTaken(openings, answer)),
);

function dancing(world: World, id: string): Consequence[] {
  if (!bodyOf(world, id))
    return [logLine(`${LEFT_TO_YOU}${world.name(id)} provokes attacks of opportunity.`, 'danger')];
  const openings = openingsAgainst(world, id);
  return openings.length > 0
    ? [strikeAtDancer.after(opportunityQuestion(world, 'dances', openings), openings)]
    : [];
}

export function compulsionReactions(world: World, fact: Fact): Consequence[] {
  const { id } = fact;
  if (fact.type === 'attacked') return grudges(world, id, fact.targetIds ?? []);
  const isDancing = fact.type === 'turnStarted' && marked(world, id, 'dances').length > 0;
  return isDancing ? dancing(world, id) : [];
}
