import { type Path, pathAfter } from '../language/tree';
import { spliced, stepAt, type StepDraft } from './draft';

export type Direction = 'up' | 'down' | 'in' | 'out';

/** Up and down carry on into the next branch of the same step. In goes under the step above. */
function destination(steps: StepDraft[], path: Path, direction: Direction): Path | null {
  const [index, place, parent] = [path.at(-1) ?? 0, path.at(-2) ?? 0, path.slice(0, -2)];
  const above = path.with(-1, index - 1);
  const endOf = (owner: Path, branch: number): Path | null => {
    const under = stepAt(steps, owner)?.branches[branch];
    return under ? [...owner, branch, under.steps.length] : null;
  };
  switch (direction) {
    case 'up':
      return index > 0 ? above : endOf(parent, place - 1);
    case 'down':
      if (stepAt(steps, pathAfter(path))) return pathAfter(path);
      return endOf(parent, place + 1)?.with(-1, 0) ?? null;
    case 'in':
      return endOf(above, (stepAt(steps, above)?.branches.length ?? 0) - 1);
    case 'out':
      return parent.length > 0 ? pathAfter(parent) : null;
  }
}

/** The draft with a step moved, and where that now is. Null if it cannot go that way. */
export function moved(
  steps: StepDraft[],
  path: Path,
  direction: Direction,
): { steps: StepDraft[]; path: Path } | null {
  const step = stepAt(steps, path);
  const to = step && destination(steps, path, direction);
  return to && { steps: spliced(spliced(steps, path, 1), to, 0, step), path: to };
}
