import type { ActionNode } from '../../kernel/model/action';
import type { NodeKind } from '../language/node-kind';
import { attack } from './attack';
import { check } from './check';
import { damage } from './damage';
import { dispel } from './dispel';
import { disturb } from './disturb';
import { effect } from './effect';
import { end } from './end';
import { heal } from './heal';
import { ifNode } from './if';
import { manual } from './manual';
import { tallyNode } from './tally';
import { targets } from './targets';

/** The closed union of nodes. Their kinds and fields are part of the format. */
export const NODE_KINDS: readonly NodeKind[] = [
  targets,
  ifNode,
  check,
  attack,
  damage,
  heal,
  tallyNode,
  effect,
  end,
  dispel,
  disturb,
  manual,
];

export function kindOf({ kind }: ActionNode): NodeKind {
  const found = NODE_KINDS.find((candidate) => candidate.kind === kind);
  if (!found) throw new Error(`There is no kind of node "${kind}".`);
  return found;
}
