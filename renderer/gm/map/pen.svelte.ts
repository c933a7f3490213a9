import type { RowView } from '../../../shared/app/contract/views';
import type { MapView, TokenView } from '../../../shared/features/board/view';
import { keyOf, type Point, touches } from '../../../shared/features/map/grid';
import { wallsFrom } from '../../../shared/features/map/walls';
import type { Square } from '../../../shared/kernel/model/map';
import { run } from '../actions/perform';
import { ui } from '../state/ui.svelte';
import {
  aimingBurst,
  aimingLine,
  type Gesture,
  measuring,
  moving,
  painting,
  type Sketch,
  squareAt,
} from './gestures';

export const TOOLS = {
  Move: 'Drag a token, or use the arrows and Enter. Space fixes a turning point; Shift lifts it over everything.',
  Walls: 'Drag to paint walls. Start on one to rub them out.',
  Ruler: 'Drag from one square to another.',
  Burst: 'Click an intersection to select whom the burst covers.',
  Line: 'Drag from the caster to select whom the line covers.',
};
export type Tool = keyof typeof TOOLS;

/** The tool in the GM's hand, and what they are drawing with it. */
export class Pen {
  tool = $state<Tool>('Move');
  burstFeet = $state(20);
  cursor = $state.raw<Point | null>(null);
  sketch = $state.raw<Sketch | null>(null);
  /** The living under the last template, or null if there is none. */
  covered = $state.raw<TokenView[] | null>(null);
  private gesture = $state.raw<Gesture | null>(null);

  constructor(private readonly map: () => MapView) {}

  get isDrawing(): boolean {
    return this.gesture !== null;
  }

  /** The one selected, if a click would put them on the map. */
  get toPlace(): RowView | undefined {
    const { selected } = ui;
    const isPlaced = this.map().tokens.some(({ id }) => id === selected?.id);
    return this.tool === 'Move' && !isPlaced && selected?.kind === 'creature'
      ? selected
      : undefined;
  }

  take(tool: Tool): void {
    this.tool = tool;
    this.cancel();
  }

  /** Of several on one square, the selected one, and then one who is standing. */
  tokenAt(point: Point): TokenView | undefined {
    const here = this.under([squareAt(point)]);
    return (
      here.find(({ id }) => id === ui.selected?.id) ??
      here.findLast(({ down }) => !down) ??
      here.at(-1)
    );
  }

  /** False if there is nothing to do there, so that the press can pan instead. */
  press(point: Point): boolean {
    this.cancel();
    const token = this.tokenAt(point);
    if (this.tool === 'Move' && !token) {
      const id = this.toPlace?.id;
      if (id) run({ type: 'placeToken', id, at: squareAt(point) });
      return id !== undefined;
    }
    if (this.tool === 'Move' && token) ui.select(token.id);
    this.gesture = this.gestureFrom(point, token);
    this.moveTo(point);
    return true;
  }

  moveTo(point: Point): void {
    this.cursor = point;
    const hovering =
      this.tool === 'Burst' && !this.covered ? this.gestureFrom(point, undefined) : null;
    this.sketch = (this.gesture ?? hovering)?.moveTo(point) ?? this.sketch;
  }

  turn(): void {
    this.gesture?.turn?.();
  }

  release(isLifted: boolean): void {
    const result = this.gesture?.finish(isLifted);
    this.gesture = null;
    if (this.tool === 'Move' || this.tool === 'Walls') this.sketch = null;
    if (result && 'command' in result) run(result.command);
    if (result && 'area' in result) {
      const dead = ui.rows.filter(({ health }) => health === 'dead').map(({ id }) => id);
      this.covered = this.under(result.area).filter(({ id }) => !dead.includes(id));
      ui.aimAt(
        this.covered.map(({ id }) => id),
        result.area,
      );
    }
  }

  cancel(): void {
    this.gesture = null;
    this.sketch = null;
    this.covered = null;
    if (ui.isAimedAtNobody) ui.select(...ui.ids);
  }

  private under(squares: readonly Square[]): TokenView[] {
    const keys = keysOf(squares.map(keyOf));
    return this.map().tokens.filter((token) => touches(token, keys));
  }

  private gestureFrom(point: Point, token: TokenView | undefined): Gesture | null {
    const { walls: solid, barriers, doors, rough } = this.map();
    const walls = wallsFrom(solid, barriers, doors, rough);
    switch (this.tool) {
      case 'Move':
        return token ? moving(this.map(), walls, token, point) : null;
      case 'Walls':
        return painting(walls, point);
      case 'Ruler':
        return measuring(point);
      case 'Burst':
        return aimingBurst(walls, this.burstFeet);
      case 'Line':
        return aimingLine(walls, point, token);
    }
  }
}

function keysOf(keys: readonly number[]): ReadonlySet<number> {
  return new Set(keys);
}
