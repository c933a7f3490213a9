<script lang="ts">
  import type { End } from '../../../shared/features/duel/orb';
  import type { StageView } from '../../../shared/features/duel/view';
  import { TOKEN_RADIUS, TOKEN_X } from './geometry';

  interface Props {
    duel: StageView;
    end: End;
  }
  const { duel, end }: Props = $props();

  const LONGEST_NAME = 15;
  const { name, casterLevel } = $derived(duel[end]);
  const letters = $derived([...name.replace(/^the\s+/i, '')]);
  const shortName = $derived(
    [...name].length > LONGEST_NAME ? `${[...name].slice(0, LONGEST_NAME - 1).join('')}…` : name,
  );
  const last = $derived(duel.pushes.at(-1));
  const total = $derived(duel.ending ? undefined : last?.totals?.[end === 'left' ? 0 : 1]);
  const ending = $derived(duel.ending?.at === end ? duel.ending : null);
  const outward = $derived(end === 'left' ? -1 : 1);
  const isThrown = $derived(typeof ending?.feet === 'number');
</script>

<g class={end} transform="translate({TOKEN_X[end]})">
  {#if ending && ending.prevented > 0}
    <rect class="wall" x={outward * 69 - 5} y="-58" width="10" height="116" rx="2" />
  {/if}
  <g
    class={['token', { fallen: ending }]}
    style:transform={isThrown ? `translateX(${outward * 28}px) rotate(${outward * 22}deg)` : 'none'}
  >
    {#if !duel.ending}<circle class="ward" r={TOKEN_RADIUS + 9} />{/if}
    <circle class="disc" r={TOKEN_RADIUS} />
    <text class="initial" y="10">{letters[0]?.toUpperCase()}</text>
  </g>
  <text class="name" y="74">{shortName}</text>
  {#if casterLevel !== null}<text class="level" y="92">caster level {casterLevel}</text>{/if}
  {#if total !== undefined}
    {#key duel.pushes.length}
      <text class={['total', { lost: last?.toward === end }]} y="-58">{total}</text>
    {/key}
  {/if}
</g>

<style>
  .left {
    color: var(--left-end);
  }
  .right {
    color: var(--right-end);
  }
  text {
    fill: var(--text);
    text-anchor: middle;
  }
  .token {
    transition: transform 0.45s cubic-bezier(0.1, 1.5, 0.4, 1);
  }
  .disc {
    fill: color-mix(in srgb, currentColor 20%, var(--page));
    stroke: currentColor;
    stroke-width: 3;
  }
  .fallen .disc {
    stroke-dasharray: 30 7 11 6;
  }
  .ward {
    fill: none;
    stroke: currentColor;
    stroke-dasharray: 3 6;
    opacity: 0.55;
  }
  .wall {
    fill: var(--line-strong);
  }
  .initial {
    font: 600 30px var(--display);
  }
  .name {
    font: 600 18px var(--display);
  }
  .level {
    fill: var(--muted);
    font-size: 13px;
  }
  .total {
    fill: currentColor;
    font: 600 34px var(--display);
    animation: rise 0.45s ease-out;
  }
  .lost {
    font-size: 24px;
    font-weight: 500;
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(26px);
    }
  }
</style>
