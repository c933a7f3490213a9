import type { MapView } from '../../../shared/features/board/view';
import { fittedTo, type PictureFit } from '../../../shared/features/map/fitting';
import type { Point } from '../../../shared/features/map/grid';
import type { Gesture } from './gestures';

/** A picture's place on the grid while the GM tries it out. Nothing is stored until they keep it. */
export class Fitting {
  /** How many of the picture's own squares a box is dragged across. */
  squares = $state(3);
  private tried = $state.raw<PictureFit | null>(null);

  constructor(private readonly stored: () => MapView) {}

  get fit(): PictureFit {
    const { width, height, background } = this.stored();
    const { across = width, left = 0, top = 0 } = background ?? {};
    return this.tried ?? { width, height, across, left, top };
  }

  /** The map as it would be. */
  get map(): MapView {
    const map = this.stored();
    if (!this.tried || !map.background) return map;
    const { width, height, ...place } = this.tried;
    return { ...map, width, height, background: { ...map.background, ...place } };
  }

  get isChanged(): boolean {
    return this.tried !== null;
  }

  adjust(changes: Partial<PictureFit>): void {
    this.refit({ ...this.fit, ...changes }, { x: 0, y: 0 }, 1);
  }

  drop(): void {
    this.tried = null;
  }

  boxFrom(start: Point): Gesture {
    let end = start;
    return {
      moveTo: (point) => {
        end = point;
        const line = [start, { x: end.x, y: start.y }, end, { x: start.x, y: end.y }, start];
        return { tint: 'path', line, label: `${this.squares} across` };
      },
      finish: () => {
        const corner = { x: Math.min(start.x, end.x), y: Math.min(start.y, end.y) };
        this.refit(this.fit, corner, Math.abs(end.x - start.x) / this.squares);
        return null;
      },
    };
  }

  private refit(fit: PictureFit, corner: Point, side: number): void {
    this.tried = fittedTo(fit, this.stored().background?.aspect ?? 1, corner, side) ?? this.tried;
  }
}
