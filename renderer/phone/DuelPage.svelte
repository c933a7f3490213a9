<script lang="ts">
  import type { End } from '../../shared/features/duel/orb';
  import type { StageView } from '../../shared/features/duel/view';
  import Beam from '../ui/duel/Beam.svelte';
  import Blast from '../ui/duel/Blast.svelte';
  import { standing, verdict } from '../ui/duel/commentary';
  import { orbX, TOKEN_RADIUS, TOKEN_X, WIDTH, zoneCentre, zoneWidth } from '../ui/duel/geometry';
  import { orbMeter } from '../ui/duel/meter';
  import Orb from '../ui/duel/Orb.svelte';
  import { initialsOf } from '../ui/map/drawing';

  // The stage stood on end, with the player at the bottom and the rival at the top.

  interface Props {
    duel: StageView;
    ownEnd: End;
  }
  const { duel, ownEnd }: Props = $props();

  const ENDS = ['left', 'right'] as const;
  const x = $derived(orbX(duel));
  const beat = $derived(duel.pushes.length);
  const last = $derived(duel.pushes.at(-1));
  const outcome = $derived(verdict(duel));
  const spent = $derived(outcome !== null);
  const length = $derived(zoneWidth(duel) - 6);
</script>

<section
  class={{ 'foe-first': duel.isFoeFirst }}
  aria-label="Duel of {duel.left.name} and {duel.right.name}"
>
  <div class="stage" {...orbMeter(duel)}>
    <svg viewBox="-100 30 200 {WIDTH - 60}" aria-hidden="true">
      <g transform={ownEnd === 'left' ? `translate(0 ${WIDTH}) rotate(-90)` : 'rotate(90)'}>
        {#each { length: spent ? 0 : duel.zones }, index (index)}
          <rect
            class={{ lit: duel.zone === index + 1 }}
            x={zoneCentre(duel, index + 1) - length / 2}
            y="-85"
            width={length}
            height="170"
            rx="16"
          />
        {/each}
        {#each ENDS as end (end)}<Beam {end} reach={x} {beat} {spent} />{/each}
        {#if duel.ending?.at}<Blast {x} />{/if}
        {#each ENDS as end (end)}<circle class={end} cx={TOKEN_X[end]} r={TOKEN_RADIUS} />{/each}
        <Orb {x} {beat} {spent} tied={last?.toward === null} />
      </g>
      {#each ENDS as end (end)}
        <text class={end} y={TOKEN_X[end === ownEnd ? 'right' : 'left'] + 11}>
          {initialsOf(duel[end].name)}
        </text>
      {/each}
    </svg>
  </div>
  {#each ENDS as end, index (end)}
    {const { name, casterLevel } = $derived(duel[end])}
    <div class={['duellist', end, { own: end === ownEnd }]}>
      <p>
        <b><bdi>{name}</bdi></b>
        {#if casterLevel !== null}<span class="muted small">caster level {casterLevel}</span>{/if}
        {#if duel.prospects}<span class="small">{duel.prospects.chances[end]} to win</span>{/if}
      </p>
      {#if !spent && last?.totals}
        {#key beat}<strong class={{ lost: last.toward === end }}>{last.totals[index]}</strong>{/key}
      {/if}
    </div>
  {/each}
  {#if outcome}
    <p class="verdict"><strong>{outcome.headline}</strong>{outcome.detail}</p>
  {:else}
    <p class="standing small">{standing(duel)}</p>
  {/if}
</section>

<style>
  section {
    position: relative;
    overflow: clip;
    background: radial-gradient(75% 55% at 50% 50%, #7c4dff38, transparent);
  }

  .stage,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  rect {
    fill: color-mix(in srgb, var(--text) 4%, transparent);
    stroke: color-mix(in srgb, var(--text) 17%, transparent);
    transition: fill 0.5s;
  }

  .lit {
    fill: color-mix(in srgb, var(--magic) 16%, transparent);
    stroke: var(--magic);
  }

  .left {
    color: var(--left-end);
  }

  .right {
    color: var(--right-end);
  }

  text {
    fill: currentColor;
    font: 600 30px var(--display);
    text-anchor: middle;
  }

  circle {
    fill: var(--panel);
    stroke: currentColor;
    stroke-width: 5;
  }

  .duellist {
    position: absolute;
    inset: 6px 14px auto;
    display: flex;
    align-items: start;
    justify-content: space-between;
  }

  .own {
    inset: auto 14px 6px;
    align-items: end;
  }

  .duellist p {
    display: grid;
    max-width: 40%;
    line-height: 1.2;
  }

  b {
    display: -webkit-box;
    overflow: hidden;
    font: 600 1.25rem / 1.15 var(--display);
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .duellist strong {
    font: 700 2.6rem / 1 var(--display);
    animation: arrive 0.4s ease-out;
  }

  .lost {
    color: var(--muted);
  }

  .standing {
    position: absolute;
    top: 50%;
    right: 10px;
    width: 26%;
    font-weight: 550;
    text-align: right;
    translate: 0 -50%;
  }

  .verdict {
    position: absolute;
    inset: 0 24px;
    display: grid;
    align-content: center;
    text-align: center;
    animation: arrive 0.5s 0.55s ease-out backwards;
  }

  .verdict strong {
    color: var(--gold);
    font: 700 2.3rem / 1.15 var(--display);
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 1.3;
    }
  }
</style>
