import type { MapView, TokenView } from '../../../shared/features/board/view';
import { barrierAt } from '../../../shared/features/map/barriers';
import { keyOf, type Point, touches } from '../../../shared/features/map/grid';
import { type Walls, wallsFrom } from '../../../shared/features/map/walls';
import type { Barrier, Square } from '../../../shared/kernel/model/map';
import type { AreaShape } from '../../../shared/kernel/rules/offer';
import { layOut } from '../../ui/map/token-layout';
import { run } from '../actions/perform';
import { aim } from '../state/aim.svelte';
import { ui } from '../state/ui.svelte';
import { aiming } from './aiming';
import { boxing, drawing, erasing, painting } from './building';
import { useDoor } from './doors';
import { Fitting } from './fitting.svelte';
import { type Gesture, measuring, moving, type Sketch, squareAt } from './gestures';
import { placing, waitingToBePlaced } from './placing';
import { isAreaTool, kitOf, type Tool } from './tools';

/** The tool in the GM's hand, and what they are drawing with it. */
export class Pen {
  feet = $state({ burst: 20, spread: 20, cone: 30, line: 60 });
  cursor = $state.raw<Point | null>(null);
  sketch = $state.raw<Sketch | null>(null);
  /** The living under the last template, or null if there is none. */
  covered = $state.raw<TokenView[] | null>(null);
  readonly fitting: Fitting;
  private chosen = $state<Tool>('move');
  private gathering = $state.raw<string[] | null>(null);
  private gesture = $state.raw<Gesture | null>(null);

  constructor(private readonly map: () => MapView) {
    this.fitting = new Fitting(map);
  }

  get tool(): Tool {
    return aim.wanted?.area.shape ?? this.chosen;
  }

  get isDrawing(): boolean {
    return this.gesture !== null;
  }

  /** Those whom a click on the floor would put there. */
  readonly toPlace: string[] = $derived.by(() =>
    this.tool === 'move' ? (this.gathering ?? waitingToBePlaced(this.map())) : [],
  );

  /** The living under the template that is being aimed. */
  readonly caught: TokenView[] | null = $derived.by(() =>
    isAreaTool(this.tool) && this.sketch?.squares ? this.livingUnder(this.sketch.squares) : null,
  );

  /** The door that a click would use. A token beside it keeps the middle of its square. */
  readonly door: Barrier | undefined = $derived.by(() =>
    this.tool === 'move' && this.cursor && !this.gesture ? this.doorAt(this.cursor) : undefined,
  );

  take(tool: Tool): void {
    aim.wanted = null;
    this.chosen = tool;
    this.fitting.drop();
    this.cancel();
  }

  gather(ids: string[]): void {
    this.take('move');
    this.gathering = ids;
  }

  /** Of several there, the one that is drawn nearest. */
  tokenAt(point: Point): TokenView | undefined {
    const away = ({ x, y }: Point): number => Math.hypot(x - point.x, y - point.y);
    return layOut(this.under([squareAt(point)])).sort(
      (first, second) =>
        first.token.size - second.token.size || away(first.spot) - away(second.spot),
    )[0]?.token;
  }

  /** False if nothing can be dragged from there, so that the press can pan, or end as a click. */
  press(point: Point, isFree = false, token = this.tokenAt(point)): boolean {
    if (this.tool === 'move' && (!token || this.gathering || this.doorAt(point))) return false;
    this.cancel();
    if (this.tool === 'move' && token) ui.select(token.id);
    this.gesture = this.gestureFrom(point, token, isFree);
    this.moveTo(point, isFree);
    return true;
  }

  click(point: Point): void {
    const door = this.doorAt(point);
    if (door) useDoor(door);
    else if (this.toPlace.length > 0)
      run({ type: 'gatherTokens', ids: this.toPlace, at: squareAt(point) });
    this.cancel();
  }

  moveTo(point: Point, isFree = false): void {
    this.cursor = point;
    const gesture = this.gesture ?? this.hovering(isFree);
    if (gesture || this.tool === 'move') this.sketch = gesture?.moveTo(point, isFree) ?? null;
  }

  /** The pointer has left the map. */
  leave(): void {
    if (this.gesture) return;
    this.cursor = null;
    if (!this.covered && this.tool !== 'ruler') this.sketch = null;
  }

  turn(): void {
    this.gesture?.turn?.();
  }

  release(isLifted: boolean): void {
    const result = this.gesture?.finish(isLifted);
    this.gesture = null;
    if (result && 'area' in result) this.target(result.area, result.origin);
    else if (this.tool !== 'ruler') this.sketch = null;
    if (result && 'command' in result) run(result.command);
  }

  cancel(): void {
    this.gesture = null;
    this.sketch = null;
    this.covered = null;
    this.gathering = null;
    if (ui.isAimedAtNobody) ui.select(...ui.ids);
  }

  private target(squares: Square[], origin: Square | null): void {
    const covered = this.livingUnder(squares);
    const ids = covered.map(({ id }) => id);
    if (aim.wanted) {
      aim.wanted.done({ ids, squares, origin });
      this.cancel();
    } else {
      this.covered = covered;
      ui.aimAt(ids, squares, origin);
    }
  }

  private get walls(): Walls {
    const { walls, barriers, doors, rough } = this.map();
    return wallsFrom(walls, barriers, doors, rough);
  }

  private get barriers(): Barrier[] {
    return [...this.map().barriers, ...this.map().doors];
  }

  private doorAt(point: Point): Barrier | undefined {
    return barrierAt(
      this.map().doors,
      point,
      this.tokenAt(point) || this.toPlace.length > 0 ? 0.25 : 0.45,
    );
  }

  private under(squares: readonly Square[]): TokenView[] {
    const keys = keysOf(squares.map(keyOf));
    return this.map().tokens.filter((token) => touches(token, keys));
  }

  private livingUnder(squares: readonly Square[]): TokenView[] {
    const dead = ui.rows.filter(({ health }) => health === 'dead').map(({ id }) => id);
    return this.under(squares).filter(({ id }) => !dead.includes(id));
  }

  private template(shape: AreaShape['shape'], press: Parameters<typeof aiming>[3]): Gesture {
    const { wanted } = aim;
    const casterId = wanted?.casterId ?? ui.nextAimerId;
    const caster = this.map().tokens.find(({ id }) => id === casterId);
    const area = wanted?.area ?? { shape, feet: this.feet[shape] };
    return aiming(area, this.walls, caster, wanted && caster ? null : press);
  }

  /** What shows under the pointer before it is pressed. */
  private hovering(isFree: boolean): Gesture | null {
    const { tool, toPlace } = this;
    if (isAreaTool(tool)) return this.covered ? null : this.template(tool, null);
    if (tool === 'erase') return erasing(this.barriers, null);
    if (tool === 'solid' || tool === 'rough') return null;
    if (kitOf(tool) === 'Walls') return drawing('wall', this.barriers, null, isFree);
    return toPlace.length > 0 && !this.door ? placing(this.map(), this.walls, toPlace) : null;
  }

  private gestureFrom(point: Point, token: TokenView | undefined, isFree: boolean): Gesture | null {
    const { tool, walls } = this;
    switch (tool) {
      case 'move':
        return token ? moving(this.map(), walls, token, point) : null;
      case 'ruler':
        return measuring(point);
      case 'burst':
      case 'spread':
      case 'cone':
      case 'line':
        return this.template(tool, { at: point, token });
      case 'wall':
      case 'door':
      case 'secret':
      case 'window':
        return drawing(tool, this.barriers, point, isFree);
      case 'erase':
        return erasing(this.barriers, point);
      case 'solid': {
        const solid = !walls.isSolid(squareAt(point));
        return painting(point, solid ? 'wall' : 'danger', (squares) => ({
          type: 'paintWalls',
          squares,
          solid,
        }));
      }
      case 'rough': {
        const isRough = !walls.rough.has(keyOf(squareAt(point)));
        return painting(point, isRough ? 'door' : 'danger', (squares) => ({
          type: 'paintRough',
          squares,
          isRough,
        }));
      }
      case 'revealed':
      case 'veiled':
      case 'bySight':
        return boxing(this.map(), point, 'plain', (squares) => ({
          type: 'paintFog',
          squares,
          as: tool,
        }));
      case 'fit':
        return this.fitting.boxFrom(point);
    }
  }
}

function keysOf(keys: readonly number[]): ReadonlySet<number> {
  return new Set(keys);
}
