<script lang="ts">
  import type { SpellClockView } from '../../../shared/features/turns/spell-clock';
  import Sentence from '../../ui/Sentence.svelte';

  interface Props {
    clock: SpellClockView;
  }
  const { clock }: Props = $props();

  const ROUNDS = 4;

  function percent(rounds: number): string {
    return `${(Math.min(rounds, ROUNDS) / ROUNDS) * 100}%`;
  }
</script>

<section class="card" aria-labelledby="spell-clock">
  <h2 id="spell-clock" class="eyebrow">Spell clock</h2>
  {#if clock.lanes.length === 0}
    <p class="muted">
      Nothing is ticking. Cast a slow spell (C) or add a timed effect (E) to see it here.
    </p>
  {:else}
    <div class="rounds muted small" aria-hidden="true">
      {#each { length: ROUNDS }, offset (offset)}<span class="clipped">
          Round {clock.firstRound + offset}
        </span>{/each}
    </div>
    <ul>
      {#each clock.lanes as lane (lane.key)}
        <li class={lane.kind}>
          <span class="clipped small" title={lane.who}><Sentence text={lane.who} /></span>
          <span class="track">
            <i
              class={{ beyond: lane.end > ROUNDS }}
              style:left={percent(clock.now)}
              style:width={percent(Math.min(lane.end, ROUNDS) - clock.now)}
            ></i>
            <span class="text clipped small" style:margin-left={percent(clock.now)}>
              <Sentence text={lane.text} />
            </span>
          </span>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    --names: min(130px, 24%);
    flex: 1 0 auto;
  }
  h2 {
    margin-bottom: 8px;
  }
  .rounds {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    margin-left: var(--names);
  }
  .rounds span {
    padding: 0 0 4px 7px;
    border-left: 1px solid var(--line);
  }
  li {
    display: grid;
    grid-template-columns: var(--names) 1fr;
    align-items: center;
  }
  .track {
    position: relative;
    padding: 3px 0;
    background: linear-gradient(90deg, var(--line) 1px, transparent 1px) 0 0 / 25% 100%;
  }
  i {
    position: absolute;
    bottom: 4px;
    min-width: 6px;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(
      90deg,
      color-mix(in srgb, currentColor 25%, transparent),
      currentColor
    );
    color: var(--line-strong);
    transition:
      left 0.3s,
      width 0.3s;
  }
  i:not(.beyond)::after {
    content: '';
    position: absolute;
    top: -3px;
    right: -3px;
    width: 10px;
    height: 10px;
    background: currentColor;
    rotate: 45deg;
  }
  .beyond {
    mask: linear-gradient(90deg, #000 80%, transparent);
  }
  .spell i,
  .spell .text {
    color: var(--magic);
    font-weight: 500;
  }
  .text {
    display: block;
    padding-bottom: 10px;
    transition: margin 0.3s;
  }
</style>
