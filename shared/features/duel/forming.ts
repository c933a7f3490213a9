import { d } from '../../kernel/dice/notation';
import type { Roll } from '../../kernel/dice/roll';
import type { Values } from '../../kernel/forms/field';
import { logLine, type Consequence } from '../../kernel/model/consequence';
import { followedBy, type Odds } from '../../kernel/odds/chances';
import { oddsOf } from '../../kernel/odds/rolls';
import { rollQuestion } from '../../kernel/rules/questions';
import { defineStep } from '../../kernel/rules/step';
import type { World } from '../../kernel/rules/world';
import { termsSchema, type Terms } from './orb';
import { duelSettings } from './settings';

const FORMS = 'forms';

export function startDuel(terms: Terms): Consequence {
  return { type: 'startDuel', terms };
}

export function canDuel(world: World, id: string): boolean {
  return world.living().includes(id) && !world.duelOf(id);
}

function loopRoll(rollerId: string | null, chance: number): Roll {
  const outcomes = [
    { id: FORMS, label: 'A loop forms', from: null },
    { id: 'fades', label: 'No loop', from: chance + 1 },
  ];
  const scale = { target: `${chance} or less`, outcomes, overrides: [] };
  return { rollerId, label: 'Feedback', dice: d(100), modifiers: [], scale };
}

/** What comes of undoing a spell when a loop could form. */
export function loopOdds(houseRules: Values, otherwise: Odds): Odds {
  const roll = loopRoll(null, duelSettings.read(houseRules).loopChance);
  return followedBy(oddsOf(roll), ({ id }) =>
    id === FORMS ? [{ id: 'feedback-loop', label: 'Feedback loop', chance: 1 }] : otherwise,
  );
}

export function couldLoop(world: World, { leftId, rightId }: Terms, feet: number): boolean {
  const { loopRange } = duelSettings.read(world.houseRules);
  return feet <= loopRange && canDuel(world, leftId) && canDuel(world, rightId);
}

export const takeLoopRoll = defineStep('takeLoopRoll', termsSchema, (_world, terms, answer) =>
  answer.outcome === FORMS
    ? [logLine('A feedback loop forms!', 'magic', answer.rolls), startDuel(terms)]
    : [logLine('The spells cancel cleanly, with no loop.', 'plain', answer.rolls)],
);

/** For a spell that the left one undid and that was aimed at them. */
export function riskLoop(world: World, terms: Terms, feet: number): Consequence[] {
  if (!couldLoop(world, terms, feet)) return [];
  const { loopChance } = duelSettings.read(world.houseRules);
  const heading = {
    title: 'Does a feedback loop form?',
    rule: 'loop',
    cancelLabel: 'No loop forms',
    hint: `It would lock ${world.name(terms.leftId)} and ${world.name(terms.rightId)} in a duel`,
  };
  return [takeLoopRoll.after(rollQuestion(heading, loopRoll(terms.leftId, loopChance)), terms)];
}
