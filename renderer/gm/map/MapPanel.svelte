<script lang="ts">
  import gridIcon from 'lucide-static/icons/grid-3x3.svg?raw';
  import imageOffIcon from 'lucide-static/icons/image-off.svg?raw';
  import imageIcon from 'lucide-static/icons/image.svg?raw';
  import settingsIcon from 'lucide-static/icons/settings-2.svg?raw';
  import { untrack } from 'svelte';
  import type { BoardView, MapView } from '../../../shared/features/board/view';
  import { centreOf } from '../../../shared/features/map/grid';
  import { isMapFile, MAP_FILE_ENDINGS } from '../../../shared/importers/uvtt/limits';
  import Button from '../../ui/Button.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { boundsOf } from '../../ui/map/drawing';
  import { setUpMap } from '../actions/forms';
  import { run } from '../actions/perform';
  import { aim } from '../state/aim.svelte';
  import { request, send } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import { Camera } from './camera.svelte';
  import FitOptions from './FitOptions.svelte';
  import { openMapFile } from './map-files';
  import MapHints from './MapHints.svelte';
  import MapSurface from './MapSurface.svelte';
  import { Pen } from './pen.svelte';
  import { storePicture } from './pictures';
  import ToolOptions from './ToolOptions.svelte';
  import { type Kit, kitOf, KITS, type Tool } from './tools';
  import ViewButtons from './ViewButtons.svelte';

  interface Props {
    map: MapView;
  }
  const { map }: Props = $props();

  const pen = new Pen(() => map);
  const shown = $derived(pen.fitting.map);
  const bounds = $derived(boundsOf(shown));
  const camera = new Camera(() => bounds);
  const kit = $derived(aim.wanted ? undefined : kitOf(pen.tool));
  let panel: HTMLElement;
  let isPreviewing = $state(false);
  let playersBoard = $state.raw<BoardView | null>(null);
  /** The GM's own picture stands in for the players' tiles, under the same fog. */
  const preview = $derived(
    isPreviewing && playersBoard
      ? {
          ...playersBoard,
          background: map.background,
          fog: playersBoard.fog && { ...playersBoard.fog, tiles: [] },
        }
      : null,
  );

  function focus(): void {
    panel.querySelector<HTMLElement>('[role=application]')?.focus();
  }

  function take(tool: Tool): void {
    pen.take(tool);
    focus();
  }

  async function setBackground(file: File): Promise<void> {
    if (isMapFile(file.name)) return openMapFile(file);
    const image = await storePicture(file);
    if (image && (await ui.report(send({ type: 'setBackground', image })))) take('fit');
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

  // Another picture, or one at quite another scale, is first shown whole.
  const pictureKey = $derived(`${shown.background?.imageId} ${shown.background?.across.toFixed()}`);
  $effect(() => {
    if (pictureKey) camera.fit();
  });

  $effect(() => {
    if (pen.tool === 'fit' && !map.background) pen.take('move');
  });

  // A map that is zoomed in follows the turn.
  const activeId = $derived(map.tokens.find(({ active }) => active)?.id);
  $effect(() => {
    const id = activeId;
    untrack(() => {
      const token = map.tokens.find((each) => each.id === id);
      if (token) camera.keepInView(centreOf(token));
    });
  });

  $effect(() => {
    if (aim.wanted) focus();
  });

  // A form's aim does not outlive the map that it was to be taken on.
  $effect(() => () => (aim.wanted = null));

  $effect(() => {
    if (isPreviewing && map)
      void request('playersBoard', {}).then(
        (result) => (playersBoard = result.ok ? result.value : null),
      );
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
    {#each Object.keys(KITS) as Kit[] as each (each)}
      <Button
        compact
        look={kit === each ? 'primary' : 'plain'}
        aria-pressed={kit === each}
        onclick={() => take(KITS[each][0])}
      >
        {each}
      </Button>
    {/each}
    <div class="tools">
      <ViewButtons tokens={map.tokens} {camera} bind:isPreviewing />
      {#if map.background}
        <Button
          compact
          look={pen.tool === 'fit' ? 'primary' : 'quiet'}
          label="Fit the grid"
          aria-pressed={pen.tool === 'fit'}
          onclick={() => take('fit')}
        >
          <Icon svg={gridIcon} size={16} />
        </Button>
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
          accept="image/*,{MAP_FILE_ENDINGS.join()}"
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
  {#if pen.tool === 'fit'}
    <div class="cluster options"><FitOptions fitting={pen.fitting} /></div>
  {:else if kit && KITS[kit].length > 1}
    <div class="cluster options"><ToolOptions {map} {pen} {kit} ontake={take} /></div>
  {/if}
  <MapSurface map={shown} {preview} {pen} {camera} />
  <MapHints {map} {pen} onact={focus} />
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

  header,
  .options {
    gap: 4px;
  }

  .tools {
    display: flex;
    margin-left: auto;
  }

  /* A second line of tools would come out of the map's height. */
  @container (width < 560px) {
    header,
    .options {
      gap: 2px;
    }

    .cluster > :global(button.compact) {
      padding-inline: 6px;
    }

    .tools > :global(button.icon) {
      padding-inline: 4px;
    }
  }

  /* The wheel and the keys zoom too. */
  @container (width < 450px) {
    .tools > :global(:is([aria-label='Zoom in'], [aria-label='Zoom out'])) {
      display: none;
    }
  }
</style>
