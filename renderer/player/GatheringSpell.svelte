<script lang="ts">
  import type { PlayerRow } from '../../shared/app/contract/table';

  interface Props {
    name: string;
    spell: NonNullable<PlayerRow['spell']>;
  }
  const { name, spell }: Props = $props();

  const { done, total } = $derived(spell.progress);
  const share = $derived(done / total);
</script>

<li>
  <div class="glow" aria-hidden="true">
    <i style:scale={0.45 + share}></i>
    <svg viewBox="-50 -50 100 100">
      <circle r="45" />
      <circle class="arc" r="45" pathLength="1" style:stroke-dashoffset={1 - share} />
    </svg>
  </div>
  <p><b>{name}</b> is casting {spell.name}<br /><span class="muted">{done} of {total}</span></p>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    font-size: 1.3rem;
  }

  .glow {
    position: relative;
    flex: none;
    width: var(--glow-size);
    height: var(--glow-size);
  }

  i,
  svg {
    position: absolute;
    inset: 0;
  }

  i {
    background: radial-gradient(closest-side, #fff 14%, #b79cff 34%, #8b5cf655 60%, transparent);
    transition: scale 0.9s;
  }

  circle {
    fill: none;
    stroke: var(--line);
    stroke-width: 5;
  }

  .arc {
    stroke: var(--magic);
    stroke-dasharray: 1;
    rotate: -90deg;
    transition: stroke-dashoffset 0.9s;
  }
</style>
