<script lang="ts">
  import type { MapView } from '../../../shared/features/board/view';
  import Button from '../../ui/Button.svelte';
  import { run } from '../actions/perform';
  import type { Pen } from './pen.svelte';
  import { isAreaTool, type Kit, KITS, type Tool, TOOLS } from './tools';

  interface Props {
    map: MapView;
    pen: Pen;
    kit: Kit;
    ontake: (tool: Tool) => void;
  }
  const { map, pen, kit, ontake }: Props = $props();

  const SIZES = [5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 120];

  const { tool } = $derived(pen);
  const hasFog = $derived(map.sight !== null);
</script>

{#if kit === 'Fog'}
  <label>
    <input
      type="checkbox"
      checked={hasFog}
      onchange={() => run({ type: 'setFog', isOn: !hasFog })}
    />
    Fog is on
  </label>
{/if}
{#if kit !== 'Fog' || hasFog}
  {#each KITS[kit] as each (each)}
    <Button
      compact
      look={tool === each ? 'primary' : 'quiet'}
      aria-pressed={tool === each}
      onclick={() => ontake(each)}
    >
      {TOOLS[each][0]}
    </Button>
  {/each}
{/if}
{#if kit === 'Fog' && hasFog}
  <span class="grow"></span>
  <Button compact onclick={() => run({ type: 'forgetSeen' })}>Forget what was seen</Button>
{:else if isAreaTool(tool)}
  <select
    aria-label={tool === 'cone' || tool === 'line' ? 'Length' : 'Radius'}
    bind:value={pen.feet[tool]}
    onchange={() => pen.cancel()}
  >
    {#each SIZES as feet (feet)}<option value={feet}>{feet} ft</option>{/each}
  </select>
{/if}

<style>
  label {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-inline: 6px;
    font-size: 0.87rem;
  }

  select {
    width: auto;
    min-height: 28px;
    padding-block: 0;
  }
</style>
