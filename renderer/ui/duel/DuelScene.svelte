<script lang="ts">
  import type { StageView } from '../../../shared/features/duel/view';
  import Beam from './Beam.svelte';
  import Blast from './Blast.svelte';
  import { standing, verdict } from './commentary';
  import Duellist from './Duellist.svelte';
  import { orbX, WIDTH, zoneCentre, zoneWidth } from './geometry';
  import { orbMeter } from './meter';
  import Orb from './Orb.svelte';
  import Prospects from './Prospects.svelte';

  interface Props {
    duel: StageView;
  }
  const { duel }: Props = $props();

  const ENDS = ['left', 'right'] as const;
  const x = $derived(orbX(duel));
  const beat = $derived(duel.pushes.length);
  const outcome = $derived(verdict(duel));
  const spent = $derived(outcome !== null);
  const width = $derived(zoneWidth(duel) - 5);
</script>

<div
  class={['scene', { blown: duel.ending?.at, 'foe-first': duel.isFoeFirst }]}
  {...orbMeter(duel)}
>
  <svg viewBox="0 -96 {WIDTH} 196" aria-hidden="true">
    <g class={['track', { spent }]}>
      {#each { length: duel.zones }, index (index)}
        {const centre = $derived(zoneCentre(duel, index + 1))}
        <rect
          class={['zone', { lit: duel.zone === index + 1 }]}
          x={centre - width / 2}
          y="-56"
          {width}
          height="112"
          rx="12"
        />
        <text class="number" x={centre} y="76">{index + 1}</text>
      {/each}
      <text class="standing" y="-70" style:transform="translateX({zoneCentre(duel, duel.zone)}px)">
        {standing(duel)}
      </text>
    </g>
    {#each ENDS as end (end)}<Beam {end} reach={x} {beat} {spent} />{/each}
    {#if duel.ending?.at}<Blast {x} />{/if}
    {#each ENDS as end (end)}<Duellist {duel} {end} />{/each}
    <Orb {x} {beat} {spent} tied={duel.pushes.at(-1)?.toward === null} />
  </svg>
  {#if outcome}
    {#key outcome.headline}
      <p class="verdict"><strong>{outcome.headline}</strong>{outcome.detail}</p>
    {/key}
  {/if}
</div>

{#if duel.prospects}
  <Prospects
    prospects={duel.prospects}
    names={{ left: duel.left.name, right: duel.right.name }}
    isFoeFirst={duel.isFoeFirst}
  />
{/if}

<style>
  .blown {
    animation: quake 0.07s 0.5s 8 alternate;
  }

  .scene {
    position: relative;
    margin: 6px 0;
  }
  svg {
    display: block;
    width: 100%;
    max-height: var(--scene-height, 30vh);
    overflow: visible;
  }
  .track {
    transition: opacity 0.4s;
  }
  .spent {
    opacity: 0;
    transition-delay: 0.5s;
  }
  .zone {
    fill: color-mix(in srgb, var(--text) 4%, transparent);
    stroke: color-mix(in srgb, var(--text) 17%, transparent);
    transition:
      fill 0.5s,
      stroke 0.5s;
  }
  .lit {
    fill: color-mix(in srgb, var(--magic) 16%, transparent);
    stroke: var(--magic);
  }
  text {
    fill: var(--muted);
    font-size: 13px;
    text-anchor: middle;
  }
  .standing {
    fill: var(--text);
    font-size: 14.5px;
    font-weight: 500;
    transition: transform var(--slide);
  }
  .verdict {
    position: absolute;
    inset: 0 22%;
    display: grid;
    align-content: center;
    text-align: center;
    animation: arrive 0.5s 0.55s ease-out backwards;
  }
  .verdict strong {
    color: var(--gold);
    font: 600 var(--verdict-size, clamp(1.4rem, 2.8vw, 2.9rem)) / 1.15 var(--display);
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.94;
    }
  }
  @keyframes quake {
    from {
      translate: -5px 2px;
    }
    to {
      translate: 5px -3px;
    }
  }
</style>
