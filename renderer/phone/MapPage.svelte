<script lang="ts">
  import zoomInIcon from 'lucide-static/icons/zoom-in.svg?raw';
  import zoomOutIcon from 'lucide-static/icons/zoom-out.svg?raw';
  import type { SeatView } from '../../shared/app/contract/seat';
  import type { BoardView } from '../../shared/features/board/view';
  import { holdsBody } from '../../shared/features/fog/cells';
  import { centreOf, squaresOf } from '../../shared/features/map/grid';
  import { routesFrom } from '../../shared/features/map/movement';
  import { moveAlong } from '../../shared/features/map/stride';
  import { wallsFrom } from '../../shared/features/map/walls';
  import type { Square } from '../../shared/kernel/model/map';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import Board from '../ui/map/Board.svelte';
  import { pointsPath } from '../ui/map/drawing';
  import Patch from '../ui/map/Patch.svelte';
  import Stroke from '../ui/map/Stroke.svelte';
  import { line } from './line.svelte';

  interface Props {
    board: BoardView;
    mover: SeatView['mover'];
    ownName: string;
  }
  const { board, mover, ownName }: Props = $props();

  /** Pixels to a square. */
  const ZOOMS = [8, 14, 24, 40, 60];
  const ARROWS: Record<string, Square> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };

  let zoom = $state(3);
  const scale = $derived(ZOOMS[zoom] ?? 1);
  const box = $derived({ x: -1, y: -1, width: board.width + 2, height: board.height + 2 });
  const walls = $derived(wallsFrom(board.walls, board.barriers, board.doors, board.rough));
  const { x: ownX, y: ownY } = $derived(
    mover ??
      board.tokens.find(({ name }) => name === ownName) ?? {
        x: board.width / 2,
        y: board.height / 2,
      },
  );
  const routeTo = $derived(mover && routesFrom(mover, board, walls, isSeen));
  // It is forgotten when the token moves, or may move no longer.
  let goal = $derived<Square | null>(mover && null);
  const path = $derived(goal && routeTo?.(goal));
  const way = $derived(path && mover && moveAlong(path, mover.size, walls, mover.stride));

  /** The dark has no walls on the players' board, and would pass for a short cut. */
  function isSeen(square: Square): boolean {
    return !board.fog || holdsBody(board.fog.seen, { ...square, size: mover?.size ?? 1 });
  }

  function aim({ x, y }: Square): void {
    const isOnGrid = x >= 0 && y >= 0 && x < board.width && y < board.height;
    goal = mover && isOnGrid && (x !== mover.x || y !== mover.y) ? { x, y } : null;
  }

  function onclick({
    clientX,
    clientY,
    currentTarget,
  }: MouseEvent & { currentTarget: Element }): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    aim({
      x: Math.floor((clientX - left) / scale) + box.x,
      y: Math.floor((clientY - top) / scale) + box.y,
    });
  }

  function onkeydown(event: KeyboardEvent): void {
    const [step, from] = [ARROWS[event.key], goal ?? mover];
    if (!step || !from) return;
    event.preventDefault();
    aim({ x: from.x + step.x, y: from.y + step.y });
  }

  async function move(): Promise<void> {
    if (!mover || !path) return;
    await line.play({ type: 'moveToken', id: mover.id, steps: path.slice(1) });
    goal = null;
  }

  /** On opening, with each zoom, and when the token has gone somewhere else. */
  function centreOnOwn(scroller: HTMLElement): void {
    scroller.scrollTo(
      (ownX + 1.5) * scale - scroller.clientWidth / 2,
      (ownY + 1.5) * scale - scroller.clientHeight / 2,
    );
  }
</script>

<!-- The arrow keys do what a tap does. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<section aria-label="Map" tabindex="0" {onkeydown} {@attach centreOnOwn}>
  <div
    role="presentation"
    style:width="{box.width * scale}px"
    style:height="{box.height * scale}px"
    {onclick}
  >
    <Board {board} {box}>
      {#if goal && mover}
        {const { size } = $derived(mover)}
        <Patch squares={squaresOf({ ...goal, size })} tint={path ? 'path' : 'danger'} />
        <Stroke
          d={pointsPath(path?.map((square) => centreOf({ ...square, size })) ?? [])}
          tint="path"
          width={3}
        />
      {/if}
    </Board>
  </div>
</section>
<div class="tools">
  <Button label="Zoom out" disabled={zoom === 0} onclick={() => (zoom -= 1)}>
    <Icon svg={zoomOutIcon} size={22} />
  </Button>
  <Button label="Zoom in" disabled={zoom === ZOOMS.length - 1} onclick={() => (zoom += 1)}>
    <Icon svg={zoomInIcon} size={22} />
  </Button>
  {#if way}
    <Button look="primary" once onclick={move}>Move {way.feet} ft</Button>
    {#if way.remark}<p class="small remark" role="status">{way.remark}</p>{/if}
  {:else if mover}
    <p class="small" role="status">
      {#if !goal}Tap where you want to go.
      {:else if isSeen(goal)}There is no way there.
      {:else}Nobody has seen that far.{/if}
    </p>
  {/if}
</div>

<style>
  section {
    display: grid;
    overflow: auto;
    outline-offset: -2px;
  }

  section > div {
    position: relative;
    margin: auto;
    overflow: hidden;
  }

  .tools {
    position: absolute;
    inset: auto 10px 8px;
    display: flex;
    align-items: center;
    gap: 6px;
    pointer-events: none;
  }

  .tools > :global(button) {
    min-width: 46px;
    pointer-events: auto;
  }

  .tools > :global(:nth-child(3)) {
    margin-left: auto;
  }

  .remark {
    position: absolute;
    inset: auto 0 52px auto;
  }

  p {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--panel);
  }
</style>
