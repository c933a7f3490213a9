import { z } from 'zod';
import type { Rolled } from '../../kernel/dice/roll';
import type { Action, ActionNode, Performance, Target } from '../../kernel/model/action';
import type { Progress } from '../../kernel/model/progress';
import type { Answer } from '../../kernel/model/question';
import type { Forecast, Odds } from '../../kernel/odds/chances';
import type { Visit } from '../../kernel/rules/action-parts';
import type { Ruleset } from '../../kernel/rules/ruleset';
import type { Finding, Survey } from './findings';
import { mapNodes, nodesIn } from './tree';

export interface NodeVisit extends Visit {
  /** What the check just before it left to be logged. */
  rolls: Rolled[];
  /** What cancelling its question would waive, besides the node itself. */
  following(): ActionNode[];
}

export interface NodeProgress extends Progress {
  /** Actions of their own, which run after its consequences and before it goes on. */
  performs?: Performance[];
  /** The branches to run next, in order, each with its targets. */
  enters?: { branch: number; targets: Target[] }[];
}

/** A part of the sentence that describes an action. The sentence puts its topics in this order. */
export const TOPICS = ['amount', 'check', 'effect', 'duration', 'note'] as const;

export interface Phrase {
  topic: (typeof TOPICS)[number];
  /** Heads its line where an action is printed as in a book. */
  label: string;
  text: string;
  /** It tells of one option of a choice. */
  isOfOption?: boolean;
  /** It tells of doing these things later, and is said shorter where they have been told already. */
  repeats?: { phrases: Phrase[]; text: string };
}

/** Who an action is being described for. */
export interface Reading {
  ruleset: Ruleset;
  /** Null describes it in anyone's hands. */
  caster: { casterLevel: number; dc: number | null } | null;
  /** The list of nodes that is being described. */
  siblings: Action;
  sentenceOf(action: Action): string;
  phrasesOf(action: Action): Phrase[];
}

/** One kind of node, for each reader of a tree: the validation, play, the sentence and the odds. */
interface Behaviour<Fields> {
  /** Cancelling a question under it waives the rest of it, and no more of the action. */
  limitsCancelling?: boolean;
  /** What is wrong with it in this game, that its schema cannot know. */
  fault?(node: Fields, ruleset: Ruleset): string | null;
  run(node: Fields, visit: NodeVisit): NodeProgress;
  answer?(node: Fields, visit: NodeVisit, answer: Answer): NodeProgress;
  /** Null, as without this, waives it and what follows. */
  cancel?(node: Fields, visit: NodeVisit): NodeProgress | null;
  words(node: Fields, reading: Reading): Phrase[];
  /** Without this, it does what its branches do. */
  findings?(node: Fields, survey: Survey): Finding[];
  /** Whether it changes anything by itself. Without this, it only leads to others or speaks. */
  applies?(node: Fields): boolean;
  /** For one target. Null, as without this, if it leaves nothing to chance that a GM weighs. */
  odds?(node: Fields, visit: Visit, oddsOf: (action: Action) => Odds | null): Odds | null;
  optionOdds?(node: Fields, visit: Visit): Record<string, Forecast>;
}

export interface NodeKind<Fields = unknown, Written = never> extends Behaviour<Fields> {
  kind: string;
  schema: z.ZodType<Fields>;
  /** Writes a node of this kind. */
  of(fields: Written): ActionNode;
  /** The fields of each node of this kind in a tree. */
  in(action: Action): Fields[];
  /** The tree with each node of this kind changed. */
  changedIn(action: Action, change: (node: Fields) => Partial<Fields>): Action;
}

export function defineNode<Shape extends z.ZodRawShape>(
  kind: string,
  shape: Shape,
  behaviour: Behaviour<z.output<z.ZodObject<Shape>>>,
): NodeKind<z.output<z.ZodObject<Shape>>, z.input<z.ZodObject<Shape>>> {
  type Node = ActionNode & z.output<z.ZodObject<Shape>>;
  // Strict, so that a misspelt field is refused and does not quietly do nothing.
  const schema = z.strictObject({ kind: z.literal(kind), ...shape }) as z.ZodType<Node>;
  const of = (fields: object): Node => schema.parse({ ...fields, kind });
  const isOwn = (node: ActionNode): node is Node => node.kind === kind;
  return {
    ...behaviour,
    kind,
    schema,
    of,
    in: (action) => nodesIn(action).filter(isOwn),
    changedIn: (action, change) =>
      nodesIn(action).some(isOwn)
        ? mapNodes(action, (node) => (isOwn(node) ? of({ ...node, ...change(node) }) : node))
        : action,
  };
}
