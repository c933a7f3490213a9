<script lang="ts">
  interface Props {
    x: number;
    beat: number;
    tied: boolean;
    spent: boolean;
  }
  const { x, beat, tied, spent }: Props = $props();

  const id = $props.id();
</script>

<g class={['orb', { spent }]} style:transform="translateX({x}px)">
  <radialGradient id="{id}-halo">
    <stop offset="0.3" stop-color="#9d7bff" stop-opacity="0.9" />
    <stop offset="0.6" stop-color="#8b5cf6" stop-opacity="0.35" />
    <stop offset="1" stop-color="#8b5cf6" stop-opacity="0" />
  </radialGradient>
  <radialGradient id="{id}-core">
    <stop offset="0.35" stop-color="#fff" />
    <stop offset="0.75" stop-color="#d5c5ff" />
    <stop offset="1" stop-color="#9d7bff" />
  </radialGradient>
  {#key beat}
    <g class={tied ? 'shudder' : 'surge'}>
      <circle r="62" fill="url(#{id}-halo)" />
      <circle class="ripple" r="30" />
      <ellipse class="orbit" rx="35" ry="12" transform="rotate({beat * 47 + 28})" />
      <ellipse class="orbit" rx="35" ry="12" transform="rotate({beat * 47 - 42})" />
      <circle r="23" fill="url(#{id}-core)" />
    </g>
  {/key}
</g>

<style>
  .orb {
    transition:
      transform var(--slide),
      opacity 0.2s;
  }
  .spent {
    opacity: 0;
    transition-delay: 0s, 0.5s;
  }
  .orbit,
  .ripple {
    fill: none;
    stroke: var(--magic);
  }
  .orbit {
    opacity: 0.55;
  }
  .ripple {
    stroke-width: 2;
    opacity: 0;
    animation: ripple 0.9s 0.25s ease-out;
  }
  .surge {
    animation: surge 0.8s ease-out;
  }
  .shudder {
    animation: shudder 0.09s 8 alternate;
  }
  @keyframes surge {
    30% {
      transform: scale(1.35, 1.15);
    }
  }
  @keyframes shudder {
    from {
      transform: translate(-7px, 2px);
    }
    to {
      transform: translate(7px, -2px) scale(1.08);
    }
  }
  @keyframes ripple {
    from {
      opacity: 0.9;
    }
    to {
      transform: scale(2.8);
    }
  }
</style>
