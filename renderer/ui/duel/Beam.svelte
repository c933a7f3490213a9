<script lang="ts">
  import type { End } from '../../../shared/features/duel/orb';
  import { boltPath, TOKEN_RADIUS, TOKEN_X } from './geometry';

  interface Props {
    end: End;
    /** Where the orb is. */
    reach: number;
    /** Changes with each push, which makes the beam crackle anew. */
    beat: number;
    spent: boolean;
  }
  const { end, reach, beat, spent }: Props = $props();

  const glow = $props.id();
  const start = $derived(TOKEN_X[end] + (end === 'left' ? TOKEN_RADIUS : -TOKEN_RADIUS));
  const seed = $derived(beat * 7 + (end === 'left' ? 1 : 4));
</script>

<g class={['beam', end, { spent }]} style:transform="translateX({start}px) scaleX({reach - start})">
  <linearGradient id={glow} x2="0" y2="1">
    <stop offset="0" stop-opacity="0" />
    <stop offset="0.35" stop-opacity="0.28" />
    <stop offset="0.5" stop-opacity="0.85" />
    <stop offset="0.65" stop-opacity="0.28" />
    <stop offset="1" stop-opacity="0" />
  </linearGradient>
  <rect y="-22" width="1" height="44" fill="url(#{glow})" />
  {#key beat}
    <path class="arc" d={boltPath(seed, 15)} />
    <path class="arc second" d={boltPath(seed + 1, 10)} />
    <path class="core" d={boltPath(seed + 2, 2.5)} />
  {/key}
</g>

<style>
  .beam {
    color: var(--left-end);
    transition:
      transform var(--slide),
      opacity 0.5s 0.4s;
  }
  .right {
    color: var(--right-end);
  }
  .spent {
    opacity: 0;
  }
  stop {
    stop-color: currentColor;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .arc {
    stroke-width: 1.4;
    animation: crackle 0.16s steps(2) 7;
  }
  .second {
    opacity: 0.7;
    animation: crackle 0.23s steps(2) 5 reverse;
  }
  .core {
    stroke: #fff;
    stroke-width: 2.6;
  }
  @keyframes crackle {
    from {
      transform: scaleY(-1.7);
    }
    to {
      transform: scaleY(1.7);
    }
  }
</style>
