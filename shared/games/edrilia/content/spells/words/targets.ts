import { points } from '../../../../../actions/language/quantity';
import { choice } from '../../../../../actions/nodes/choice';
import { type Test, when } from '../../../../../actions/nodes/if';
import { limit } from '../../../../../actions/nodes/limit';
import { onChosen, onSelf, targets } from '../../../../../actions/nodes/targets';
import type { Action, ActionNode } from '../../../../../kernel/model/action';
import { rulingNode } from '../../../../../actions/nodes/ruling';
import { type Steps, number } from './basics';

// The words for whom a step reaches, and which of several it takes.

export function only(test: Test | string, steps: Steps, otherwise: Steps = []): ActionNode {
  return when(
    typeof test === 'string' ? { is: test.split(' or ') } : test,
    steps.flat(),
    otherwise.flat(),
  );
}

export const allies = (...steps: Steps): ActionNode =>
  targets.of({ who: 'allies', branches: [{ action: steps.flat() }] });

export const foes = (...steps: Steps): ActionNode =>
  targets.of({ who: 'foes', branches: [{ action: steps.flat() }] });

export const caster = (...steps: Steps): ActionNode => onSelf(steps.flat());

/** Names one part of a spell that has several, on its page. Cancelling waives only that part. */
export const part = (title: string, ...steps: Steps): ActionNode => onChosen(steps.flat(), title);

export function upTo(creatures: string, ...steps: Steps): ActionNode {
  return limit.of({ most: number(creatures), branches: [{ action: steps.flat() }] });
}

export function hitDice(most: string, ...steps: Steps): ActionNode {
  return limit.of({ most: number(most), of: 'Hit Dice', branches: [{ action: steps.flat() }] });
}

type Options = Record<string, Steps | { presumed: Steps }>;

/** An option that a GM takes only when something rare is so. A rehearsal passes it over. */
export const presuming = (...steps: Steps): { presumed: Steps } => ({ presumed: steps });

function labelledBranches(options: Options): { label: string; action: Action }[] {
  return Object.entries(options).map(([label, steps]) =>
    'presumed' in steps
      ? { label, presumes: true, action: steps.presumed.flat() }
      : { label, action: steps.flat() },
  );
}

export function choose(options: Options, byLot = false): ActionNode {
  return choice.of({ byLot, branches: labelledBranches(options) });
}

/** The GM answers for each target. The usual answer goes first. */
export function ruling(question: string, answers: Options): ActionNode {
  return rulingNode.of({ question, branches: labelledBranches(answers) });
}

/** In a field they are its store, and it ends once they are spent. */
export function hitPoints(most: number, ...action: Action): ActionNode {
  return limit.of({ most: [points(most)], of: 'hit points', branches: [{ action }] });
}

export function nearest(creatures: string, ...steps: Action): ActionNode {
  return { ...upTo(creatures, ...steps), order: 'nearest' };
}

/** For a caster who picks whom the Hit Dice go to. */
export function hitDiceAsChosen(most: string, ...steps: Action): ActionNode {
  return { ...hitDice(most, ...steps), order: 'chosen' };
}
