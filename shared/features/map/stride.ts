import type { Square } from '../../kernel/model/map';
import type { Pace } from '../../kernel/rules/tactics';
import { feetOf } from './flood';
import { touches } from './grid';
import { costAlong } from './movement';
import { NO_WALLS, type Walls } from './walls';

/** The movement of whoever is up, for the window's drag as for the log. */
export interface Stride extends Pace {
  id: string;
  /** In this turn, in half squares, so that diagonals go on alternating from one move to the next. */
  spent: number;
}

export interface Move {
  cost: number;
  feet: number;
  isStep: boolean;
  /** How it stands to the speed: "speed 30, a double move". Empty if nothing is known. */
  remark: string;
}

function againstSpeed({ speed, mode, gaits, spent }: Stride, total: number): string[] {
  const soFar = spent > 0 ? `${total} ft this turn` : '';
  if (speed === null) return [soFar, 'no speed on the sheet'];
  const gait = total > speed ? (gaits.find(({ feet }) => total <= feet)?.name ?? 'too far') : '';
  return [soFar, `speed ${speed} ${mode}`.trim(), gait];
}

/** Without a stride it is a bare distance. */
export function moveAlong(
  path: readonly Square[],
  size: number,
  walls: Walls,
  stride: Stride | null,
): Move {
  const ground = stride?.ignoresRough ? NO_WALLS : walls;
  const [cost, spent] = [costAlong(path, size, ground), stride?.spent ?? 0];
  const feet = feetOf(spent + cost) - feetOf(spent);
  if (!stride) return { cost, feet, isStep: false, remark: '' };
  const isRough = path.slice(1).some((square) => touches({ ...square, size }, ground.rough));
  const isStep = stride.canStep && spent === 0 && path.length === 2 && !isRough;
  const remark = isStep
    ? 'a 5-ft step'
    : [isRough && 'difficult terrain', ...againstSpeed(stride, feetOf(spent + cost))]
        .filter(Boolean)
        .join(', ');
  return { cost, feet, isStep, remark };
}

export function moveLabel({ feet, remark }: Move): string {
  return [`${feet} ft`, remark].filter(Boolean).join(' · ');
}
