import type { Point } from '../../../shared/features/map/grid';
import type { Box } from '../../ui/map/drawing';

export const ZOOM_STEP = 1.25;
const NARROWEST = 4;
const WIDEST = 600;
/** The share of the view that is kept round a point. */
const MARGIN = 0.15;

/** The part of the map that the GM is looking at. Until they pan or zoom, that is all of it. */
export class Camera {
  private moved = $state.raw<Box | null>(null);

  constructor(private readonly whole: () => Box) {}

  get box(): Box {
    return this.moved ?? this.whole();
  }

  get isMoved(): boolean {
    return this.moved !== null;
  }

  show(box: Box): void {
    this.moved = box;
  }

  fit(): void {
    this.moved = null;
  }

  panBy(dx: number, dy: number): void {
    const { box } = this;
    this.moved = { ...box, x: box.x + dx, y: box.y + dy };
  }

  /** `fixed` stays where it is on the screen. */
  zoom(factor: number, fixed?: Point): void {
    const { x, y, width, height } = this.box;
    const about = fixed ?? { x: x + width / 2, y: y + height / 2 };
    const scale = Math.min(WIDEST, Math.max(NARROWEST, width / factor)) / width;
    this.moved = {
      x: about.x + (x - about.x) * scale,
      y: about.y + (y - about.y) * scale,
      width: width * scale,
      height: height * scale,
    };
  }

  keepInView(point: Point): void {
    const { x, y, width, height } = this.box;
    const beyond = (at: number, from: number, span: number): number =>
      Math.min(0, at - span * MARGIN - from) + Math.max(0, at + span * MARGIN - from - span);
    if (this.moved) this.panBy(beyond(point.x, x, width), beyond(point.y, y, height));
  }
}
