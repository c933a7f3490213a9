<script lang="ts">
  interface Props {
    x: number;
  }
  const { x }: Props = $props();

  const SHARDS = 18;
  const id = $props.id();
</script>

<g transform="translate({x})">
  <radialGradient {id}>
    <stop offset="0" stop-color="#fff" />
    <stop offset="0.3" stop-color="#ffe2a8" stop-opacity="0.9" />
    <stop offset="0.6" stop-color="#b48cff" stop-opacity="0.45" />
    <stop offset="1" stop-color="#8b5cf6" stop-opacity="0" />
  </radialGradient>
  <circle class="flash" r="100" fill="url(#{id})" />
  {#each [0, 1, 2] as ring (ring)}
    <circle class="ring" r="40" style:animation-delay="{0.5 + ring * 0.14}s" />
  {/each}
  {#each { length: SHARDS }, shard (shard)}
    <g transform="rotate({(shard * 360) / SHARDS + 7})">
      <path class="shard" d="M48 -2.5 L{shard % 2 ? 70 : 88} 0 L48 2.5Z" />
    </g>
  {/each}
</g>

<style>
  /* Each waits half a second for the orb to arrive. */
  .flash {
    animation: flash 1.3s 0.5s ease-out backwards;
  }
  .ring {
    fill: none;
    stroke: var(--magic);
    stroke-width: 1.5;
    opacity: 0;
    animation: ring 1.1s ease-out;
  }
  .shard {
    fill: var(--gold);
    opacity: 0.6;
    animation: shard 1.2s 0.5s ease-out backwards;
  }
  @keyframes flash {
    from {
      opacity: 0;
      transform: scale(0.2);
    }
    14% {
      opacity: 1;
      transform: scale(4.5);
    }
  }
  @keyframes ring {
    from {
      opacity: 1;
    }
    to {
      transform: scale(12);
    }
  }
  @keyframes shard {
    from {
      opacity: 0;
      transform: scale(0.3);
    }
    25% {
      opacity: 1;
      transform: scale(2.6);
    }
  }
</style>
