<script lang="ts">
  import type { TokenView } from '../../../shared/features/board/view';
  import { imageUrl, initialsOf } from './drawing';

  interface Props {
    token: TokenView;
    selected?: boolean;
    /** Follows the pointer, so it does not glide. */
    ghost?: boolean;
  }
  const { token, selected = false, ghost = false }: Props = $props();

  const { x, y, size, name, side, portraitId, hidden, active, down, casting } = $derived(token);
</script>

<g
  class={[side, { hidden, down, ghost }]}
  style:transform="translate({x + size / 2}px, {y + size / 2}px) scale({size})"
  data-token={ghost ? undefined : name}
  data-square={ghost ? undefined : `${x},${y}`}
>
  <title>{name}</title>
  {#if active}<circle class="active" r="0.58" />{/if}
  {#if selected}<rect class="selected" x="-0.5" y="-0.5" width="1" height="1" rx="0.12" />{/if}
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
    <text class={{ caption: portraitId }} y={portraitId ? 0.4 : 0.13}>{initialsOf(name)}</text>
  {/if}
  {#if down}<path class="cross" d="M-.3 -.3L.3 .3M.3 -.3L-.3 .3" />{/if}
  {#if casting}<path
      class="spark"
      d="M.38 -.64l.08 .18 .18 .08 -.18 .08 -.08 .18 -.08 -.18 -.18 -.08 .18 -.08z"
    />{/if}
</g>

<style>
  g {
    color: var(--right);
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

  .disc {
    fill: color-mix(in srgb, currentColor 24%, var(--page));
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
    fill: color-mix(in srgb, var(--gold-fill) 35%, transparent);
    stroke: var(--gold);
    stroke-width: 0.06;
  }

  .selected {
    fill: none;
    stroke: var(--text);
    stroke-width: 0.05;
  }

  text {
    fill: var(--text);
    font-size: 0.37px;
    font-weight: 650;
    text-anchor: middle;
    text-rendering: geometricPrecision;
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
