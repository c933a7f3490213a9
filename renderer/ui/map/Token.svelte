<script lang="ts">
  import type { TokenView } from '../../../shared/features/board/view';
  import { imageUrl, initialsOf } from './drawing';
  import { type Spot, spotOf } from './token-layout';

  interface Props {
    token: TokenView;
    spot?: Spot;
    selected?: boolean;
    /** Follows the pointer, so it does not glide. */
    ghost?: boolean;
  }
  const { token, spot = spotOf(token), selected = false, ghost = false }: Props = $props();

  const { x, y, name, side, portraitId, hidden, active, down, casting } = $derived(token);
  const { health, conditions } = $derived(token);
  const MOST_BADGES = 3;
  const BRACKETS = 'M-.56 -.24v-.32h.32M.24 -.56h.32v.32M.56 .24v.32h-.32M-.24 .56h-.32v-.32';
</script>

<g
  class={['token', side, { hidden, down, ghost }]}
  style:transform="translate({spot.x}px, {spot.y}px) scale({spot.size})"
  data-token={ghost ? undefined : name}
  data-square={ghost ? undefined : `${x},${y}`}
>
  <title>{[name, ...conditions.map((condition) => condition.name)].join(', ')}</title>
  {#if active}<rect
      class="active"
      x="-0.62"
      y="-0.62"
      width="1.24"
      height="1.24"
      rx={side === 'party' ? 0.62 : 0.38}
    />{/if}
  {#if selected}
    <path class="casing" d={BRACKETS} />
    <path class="selected" d={BRACKETS} />
  {/if}
  <rect
    class="rim"
    x="-0.49"
    y="-0.49"
    width="0.98"
    height="0.98"
    rx={side === 'party' ? 0.49 : 0.28}
  />
  <!-- Foes are told from the party by shape as well as by colour. -->
  <rect
    class="disc"
    x="-0.42"
    y="-0.42"
    width="0.84"
    height="0.84"
    rx={side === 'party' ? 0.42 : 0.22}
  />
  {#if portraitId}
    <image
      href={imageUrl(portraitId)}
      x="-0.38"
      y="-0.38"
      width="0.76"
      height="0.76"
      preserveAspectRatio="xMidYMid slice"
    />
  {/if}
  {#if !portraitId || /\d$/.test(name)}
    <text class={{ caption: portraitId }} y={portraitId ? 0.24 : 0.12}>{initialsOf(name)}</text>
  {/if}
  {#if down}<path class="cross" d="M-.3 -.3L.3 .3M.3 -.3L-.3 .3" />{/if}
  {#if health !== null && !down}
    <path class="gauge" d="M-.33 .41h.66" />
    <path
      class={['health', { bloodied: health <= 0.5 }]}
      d="M-.33 .41h{0.66 * health}"
      data-health={health}
    />
  {/if}
  {#each conditions.slice(0, MOST_BADGES) as { name, helps }, index (name)}
    <g class={['badge', { helps }]} transform="translate(-0.41 {0.29 * index - 0.38})">
      <circle r="0.17" />
      <text y="0.08">
        {index === MOST_BADGES - 1 && conditions.length > MOST_BADGES
          ? '+'
          : name[0]?.toUpperCase()}
      </text>
    </g>
  {/each}
  {#if casting}<path
      class="spark"
      d="M.38 -.64l.08 .18 .18 .08 -.18 .08 -.08 .18 -.08 -.18 -.18 -.08 .18 -.08z"
    />{/if}
</g>

<style>
  /* It brings its own dark ground, so that it reads the same on any picture. */
  .token {
    color: var(--right);
    color-scheme: dark;
    transition: transform 0.3s ease-out;
  }

  .party {
    color: var(--left);
  }

  .ghost {
    opacity: 0.75;
    transition: none;
  }

  .down {
    color: var(--line-strong);
  }

  .rim {
    fill: var(--ink);
  }

  .disc {
    fill: color-mix(in srgb, currentColor 30%, var(--page));
    stroke: currentColor;
    stroke-width: 0.07;
  }

  .hidden .disc {
    fill: var(--page);
    stroke-dasharray: 0.12 0.1;
  }

  image {
    clip-path: inset(0 round 24%);
  }

  .party image {
    clip-path: circle(50%);
  }

  .active {
    fill: var(--gold-fill);
    stroke: var(--ink);
    stroke-width: 0.04;
  }

  .casing {
    fill: none;
    stroke: var(--ink);
    stroke-linecap: square;
    stroke-width: 0.15;
  }

  .selected {
    fill: none;
    stroke: var(--chalk);
    stroke-width: 0.08;
  }

  .gauge {
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-width: 0.19;
  }

  .health {
    stroke: var(--healthy);
    stroke-linecap: round;
    stroke-width: 0.1;
  }

  .bloodied {
    stroke: var(--gold);
  }

  .badge {
    fill: var(--danger);
    stroke: var(--ink);
    stroke-width: 0.04;
  }

  .helps {
    fill: var(--healthy);
  }

  .badge text {
    fill: var(--ink);
    font-size: 0.23px;
    stroke: none;
  }

  text {
    fill: var(--text);
    font-size: 0.37px;
    font-weight: 600;
    text-anchor: middle;
  }

  .caption {
    font-size: 0.28px;
    stroke: var(--page);
    stroke-width: 0.09;
    paint-order: stroke;
  }

  .cross {
    stroke: var(--danger);
    stroke-width: 0.07;
  }

  .spark {
    fill: var(--magic);
    stroke: var(--page);
    stroke-width: 0.03;
  }
</style>
