<script lang="ts">
  import imageOffIcon from 'lucide-static/icons/image-off.svg?raw';
  import imageIcon from 'lucide-static/icons/image.svg?raw';
  import maximizeIcon from 'lucide-static/icons/scan.svg?raw';
  import settingsIcon from 'lucide-static/icons/settings-2.svg?raw';
  import zoomInIcon from 'lucide-static/icons/zoom-in.svg?raw';
  import zoomOutIcon from 'lucide-static/icons/zoom-out.svg?raw';
  import type { MapView } from '../../../shared/features/board/view';
  import Button from '../../ui/Button.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { boundsOf } from '../../ui/map/drawing';
  import { setUpMap } from '../actions/forms';
  import { run } from '../actions/perform';
  import { ui } from '../state/ui.svelte';
  import { Camera } from './camera.svelte';
  import MapHints from './MapHints.svelte';
  import MapSurface from './MapSurface.svelte';
  import { Pen, TOOLS, type Tool } from './pen.svelte';
  import { storePicture } from './pictures';

  interface Props {
    map: MapView;
  }
  const { map }: Props = $props();

  const BURSTS = [5, 10, 15, 20, 30, 40, 50, 60];
  const pen = new Pen(() => map);
  const camera = new Camera(() => boundsOf(map));
  let panel: HTMLElement;

  function take(tool: Tool): void {
    pen.take(tool);
    panel.querySelector<HTMLElement>('[role=application]')?.focus();
  }

  async function setBackground(file: File): Promise<void> {
    const image = await storePicture(file);
    if (image) run({ type: 'setBackground', image });
  }

  function ondrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void setBackground(file);
  }

  // A template's selection is over once the selection or the turn has moved on.
  $effect(() => {
    if (!ui.aimerId && pen.covered) pen.cancel();
  });
</script>

<section
  class="card"
  aria-label="Map"
  bind:this={panel}
  {ondrop}
  ondragover={(event) => event.preventDefault()}
>
  <header class="cluster">
    {#each Object.keys(TOOLS) as Tool[] as tool (tool)}
      <Button
        compact
        look={pen.tool === tool ? 'primary' : 'plain'}
        aria-pressed={pen.tool === tool}
        onclick={() => take(tool)}
      >
        {tool}
      </Button>
    {/each}
    {#if pen.tool === 'Burst'}
      <select aria-label="Radius" bind:value={pen.burstFeet} onchange={() => pen.cancel()}>
        {#each BURSTS as feet (feet)}<option value={feet}>{feet} ft</option>{/each}
      </select>
    {/if}
    <div class="tools">
      <Button compact look="quiet" label="Zoom in" onclick={() => camera.zoom(1.4)}>
        <Icon svg={zoomInIcon} size={16} />
      </Button>
      <Button compact look="quiet" label="Zoom out" onclick={() => camera.zoom(1 / 1.4)}>
        <Icon svg={zoomOutIcon} size={16} />
      </Button>
      <Button compact look="quiet" label="Show the whole map" onclick={() => camera.fit()}>
        <Icon svg={maximizeIcon} size={16} />
      </Button>
      {#if map.background}
        <Button
          compact
          look="quiet"
          label="Remove the picture"
          onclick={() => run({ type: 'setBackground', image: null })}
        >
          <Icon svg={imageOffIcon} size={16} />
        </Button>
      {:else}
        <FileButton
          compact
          look="quiet"
          label="Background picture"
          accept="image/*"
          onfile={setBackground}
        >
          <Icon svg={imageIcon} size={16} />
        </FileButton>
      {/if}
      <Button compact look="quiet" label="Set up the map" onclick={() => setUpMap(map)}>
        <Icon svg={settingsIcon} size={16} />
      </Button>
    </div>
  </header>
  <MapSurface {map} {pen} {camera} />
  <MapHints {map} {pen} />
</section>

<style>
  section {
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    padding: 8px 10px 6px;
  }

  header {
    gap: 4px;
  }

  header select {
    width: auto;
    min-height: 28px;
    padding-block: 0;
  }

  .tools {
    display: flex;
    margin-left: auto;
  }

  /* A second line of tools would come out of the map's height. */
  @container (width < 480px) {
    header {
      gap: 2px;
    }

    header > :global(button.compact) {
      padding-inline: 6px;
    }

    .tools > :global(button.icon) {
      padding-inline: 4px;
    }
  }
</style>
