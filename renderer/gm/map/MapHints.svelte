<script lang="ts">
  import type { MapView } from '../../../shared/features/board/view';
  import { counted, listed } from '../../../shared/kernel/text';
  import Button from '../../ui/Button.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import { run } from '../actions/perform';
  import ActionButton from '../shell/ActionButton.svelte';
  import { ui } from '../state/ui.svelte';
  import { TOOLS, type Pen } from './pen.svelte';
  import { storePicture } from './pictures';

  interface Props {
    map: MapView;
    pen: Pen;
  }
  const { map, pen }: Props = $props();

  const placed = $derived(new Map(map.tokens.map((token) => [token.id, token])));
  const unplaced = $derived(
    ui.rows.filter(
      ({ id, kind, health }) => kind === 'creature' && health !== 'dead' && !placed.has(id),
    ),
  );
  const token = $derived(placed.get(ui.selected?.id ?? ''));
  const hint = $derived.by(() => {
    if (pen.covered) return `Covers ${listed(pen.covered.map(({ name }) => name)) || 'nobody'}.`;
    return pen.toPlace ? `Click a square to place ${pen.toPlace.name}.` : TOOLS[pen.tool];
  });

  async function setPortrait(file: File): Promise<void> {
    const { ids } = ui;
    const picture = await storePicture(file);
    if (picture) run({ type: 'setPortrait', ids, imageId: picture.imageId });
  }
</script>

<footer>
  <p class="muted small grow" role="status" title={hint}>{hint}</p>
  {#if pen.covered?.length}
    <ActionButton action="damage" compact>Damage</ActionButton>
    <ActionButton action="cast" compact>Cast at them</ActionButton>
  {:else if unplaced.length > 0}
    <Button compact onclick={() => run({ type: 'placeEveryone' })}>
      Place {counted(unplaced.length, 'token')}
    </Button>
  {/if}
  {#if token && pen.tool === 'Move'}
    {#if token.portraitId}
      <Button
        compact
        look="quiet"
        onclick={() => run({ type: 'setPortrait', ids: ui.ids, imageId: null })}
      >
        No portrait
      </Button>
    {:else}
      <FileButton compact look="quiet" accept="image/*" onfile={setPortrait}>Portrait</FileButton>
    {/if}
    <Button compact look="quiet" onclick={() => run({ type: 'liftTokens', ids: ui.ids })}>
      Take off
    </Button>
  {/if}
</footer>

<style>
  footer {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 2.6em;
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
