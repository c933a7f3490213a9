import { logLine, type Consequence } from '../../kernel/model/consequence';
import type { Square } from '../../kernel/model/map';
import type { World } from '../../kernel/rules/world';
import { counted } from '../../kernel/text';
import { keyOf, squaresOf } from '../map/grid';
import { spaceOf } from '../sheets/space';
import { bystanders, lineOfForce, squaresOfLine } from './line';
import { contextOf } from './running';

/** What it costs to walk a path through the lines of the duels under way. */
export function crossingLines(world: World, id: string, path: readonly Square[]): Consequence[] {
  const [size, name] = [spaceOf(world, id), world.name(id)];
  const covered = path.map((square) => squaresOf({ ...square, size }).map(keyOf));
  const entered = covered
    .slice(1)
    .flatMap((keys, step) => keys.filter((key) => !covered[step]?.includes(key)));

  return world.duels
    .filter(({ over }) => !over)
    .flatMap((duel) => {
      const terms = contextOf(duel);
      const line = new Set(squaresOfLine(world, terms)?.map(keyOf));
      const squares = entered.filter((key) => line.has(key)).length;
      if (squares === 0 || !bystanders(world, terms).includes(id)) return [];
      return [
        logLine(`${name} enters ${counted(squares, 'square')} of the line of force.`, 'danger'),
        ...lineOfForce(world, terms, [id], squares),
      ];
    });
}
