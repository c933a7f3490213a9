<script lang="ts">
  import type { Prospects } from '../../../shared/features/duel/prospects';

  interface Props {
    prospects: Prospects;
    names: Record<'left' | 'right', string>;
    isFoeFirst: boolean;
  }
  const { prospects, names, isFoeFirst }: Props = $props();

  const [WIDTH, HEIGHT] = [120, 30];
  const { chances, rounds, history, assumption } = $derived(prospects);
  const points = $derived(
    (history.length > 1 ? history : [...history, ...history]).map(
      (chance, index, all) => [(index / (all.length - 1)) * WIDTH, (1 - chance) * HEIGHT] as const,
    ),
  );
  const line = $derived(`M${points.join('L')}`);
</script>

<div class={['prospects', { 'foe-first': isFoeFirst }]} role="group" aria-label="Chances to win">
  <p class="left"><span class="clipped">{names.left}</span> <b>{chances.left}</b></p>
  <span class="bar" aria-hidden="true"><i style:scale="{history.at(-1)} 1"></i></span>
  <p class="right"><b>{chances.right}</b> <span class="clipped">{names.right}</span></p>
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="How {names.left}’s chance has moved">
    <title>How {names.left}’s chance has moved</title>
    <path class="theirs" d="{line}V0H0Z" />
    <path class="ours" d="{line}V{HEIGHT}H0Z" />
    <path class="even" d="M0 {HEIGHT / 2}H{WIDTH}" />
    <path class="line" d={line} />
  </svg>
  <p class="about muted small">About {rounds.toFixed(1)} more rounds. {assumption}.</p>
</div>

<style>
  .prospects {
    display: grid;
    grid-template-columns: minmax(0, max-content) minmax(40px, 1fr) minmax(0, max-content) auto;
    align-items: center;
    gap: 0 10px;
    margin-bottom: 4px;
  }

  .left,
  .right {
    display: flex;
    gap: 6px;
  }

  b {
    flex: none;
    color: var(--left-end);
  }

  .right b {
    color: var(--right-end);
  }

  .bar {
    height: 7px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--right-end);
  }

  i {
    display: block;
    height: 100%;
    background: var(--left-end);
    transform-origin: left;
    transition: scale var(--slide);
  }

  svg {
    grid-row: span 2;
    width: min(120px, 10vw);
    border-radius: 5px;
  }

  .about {
    grid-column: span 3;
  }

  .ours {
    fill: color-mix(in srgb, var(--left-end) 35%, transparent);
  }

  .theirs {
    fill: color-mix(in srgb, var(--right-end) 30%, transparent);
  }

  .even {
    stroke: var(--muted);
    stroke-dasharray: 2 3;
    stroke-width: 0.6;
  }

  .line {
    fill: none;
    stroke: var(--text);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
</style>
