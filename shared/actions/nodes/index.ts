import type { ActionNode } from '../../kernel/model/action';
import type { NodeKind } from '../language/node-kind';
import { area } from './area';
import { attack } from './attack';
import { check } from './check';
import { choice } from './choice';
import { cleanse } from './cleanse';
import { damage } from './damage';
import { dispel } from './dispel';
import { disturb } from './disturb';
import { effect } from './effect';
import { end } from './end';
import { heal } from './heal';
import { ifNode } from './if';
import { limit } from './limit';
import { manual } from './manual';
import { rulingNode } from './ruling';
import { share } from './share';
import { summon } from './summon';
import { tallyNode } from './tally';
import { targets } from './targets';

/** The closed union of nodes. Their kinds and fields are part of the format. */
export const NODE_KINDS: readonly NodeKind[] = [
  targets,
  ifNode,
  limit,
  share,
  choice,
  rulingNode,
  check,
  attack,
  damage,
  heal,
  tallyNode,
  effect,
  area,
  summon,
  cleanse,
  end,
  dispel,
  disturb,
  manual,
];

const BY_KIND = new Map(NODE_KINDS.map((each) => [each.kind, each]));

export function kindOf({ kind }: ActionNode): NodeKind {
  const found = BY_KIND.get(kind);
  if (!found) throw new Error(`There is no kind of node "${kind}".`);
  return found;
}
