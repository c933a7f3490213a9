<script lang="ts">
  import type { Comparison, Experiment } from '../../../shared/features/odds/lab';
  import { chanceOf } from '../../../shared/kernel/odds/chances';
  import { percentText, possible } from '../../../shared/kernel/odds/wording';

  interface Props {
    plot: Experiment['plot'];
    axis: string;
    /** The value that the input has now. */
    current: unknown;
  }
  const { plot, axis, current }: Props = $props();

  const [WIDTH, HEIGHT, LEFT, TOP] = [720, 190, 44, 10];
  const TICKS = [0, 25, 50, 75, 100];

  const outcomes = $derived([
    ...new Map(
      plot
        .flatMap(({ house, standard }) => possible([...house, ...standard]))
        .map((outcome) => [outcome.id, outcome]),
    ).values(),
  ]);
  let pickedId = $state('');
  const picked = $derived(
    outcomes.find(({ id }) => id === pickedId) ??
      outcomes.find(({ fails }) => fails === false) ??
      outcomes[0],
  );

  const xAt = (index: number): number =>
    LEFT + (index / Math.max(1, plot.length - 1)) * (WIDTH - LEFT - 14);
  const yAt = (chance: number): number => TOP + (1 - chance) * HEIGHT;

  function line(rules: keyof Comparison, id: string): string {
    const points = plot.flatMap((point, index) =>
      point[rules].length > 0 ? [`${xAt(index)} ${yAt(chanceOf(point[rules], id))}`] : [],
    );
    return `M${points.join('L')}`;
  }
</script>

{#if picked}
  <div class="cluster small">
    <label class="cluster">
      Chance of
      <select value={picked.id} onchange={(event) => (pickedId = event.currentTarget.value)}>
        {#each outcomes as { id, label } (id)}<option value={id}>{label}</option>{/each}
      </select>
    </label>
    <span class="grow"></span>
    <span class="key house">Your house rules</span>
    <span class="key standard">Default</span>
  </div>
  <svg
    viewBox="0 0 {WIDTH} {HEIGHT + 56}"
    role="img"
    aria-label="Chance of {picked.label} across {axis}"
  >
    {#each TICKS as tick (tick)}
      <path class="grid" d="M{LEFT} {yAt(tick / 100)}H{WIDTH}" />
      <text class="tick" x={LEFT - 8} y={yAt(tick / 100) + 4}>{tick}%</text>
    {/each}
    {#each outcomes as { id } (id)}<path class="other" d={line('house', id)} />{/each}
    <path class="house" d={line('house', picked.id)} />
    <path class="standard" d={line('standard', picked.id)} />
    {#each plot as { x, house }, index (x)}
      {const chance = $derived(chanceOf(house, picked.id))}
      <circle cx={xAt(index)} cy={yAt(chance)} r={x === current ? 6 : 3}>
        <title>{axis} {x}: {chance > 0 ? percentText(chance) : 'never'}</title>
      </circle>
      <text class={{ current: x === current }} x={xAt(index)} y={TOP + HEIGHT + 20}>{x}</text>
    {/each}
    <text x={(WIDTH + LEFT) / 2} y={TOP + HEIGHT + 42}>{axis}</text>
  </svg>
{/if}

<style>
  label select {
    width: auto;
  }

  path {
    fill: none;
    stroke-linejoin: round;
  }

  .grid {
    stroke: var(--line);
  }

  .other {
    stroke: var(--line-strong);
    opacity: 0.6;
  }

  path.house {
    stroke: var(--gold);
    stroke-width: 3;
  }

  path.standard {
    stroke: var(--left);
    stroke-dasharray: 6 6;
    stroke-width: 2;
  }

  circle {
    fill: var(--gold);
  }

  text {
    fill: var(--muted);
    font-size: 11px;
    text-anchor: middle;
  }

  .tick {
    text-anchor: end;
  }

  .current {
    fill: var(--text);
    font-weight: 600;
  }

  .key::before {
    content: '';
    display: inline-block;
    width: 24px;
    margin: 0 6px 3px 10px;
    border-top: 3px solid var(--gold);
  }

  .key.standard::before {
    border-top: 2px dashed var(--left);
  }
</style>
