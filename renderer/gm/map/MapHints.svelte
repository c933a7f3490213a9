<script lang="ts">
  import noPortraitIcon from 'lucide-static/icons/circle-off.svg?raw';
  import portraitIcon from 'lucide-static/icons/circle-user-round.svg?raw';
  import liftIcon from 'lucide-static/icons/map-pin-x.svg?raw';
  import partyIcon from 'lucide-static/icons/users-round.svg?raw';
  import type { MapView } from '../../../shared/features/board/view';
  import { counted, listed } from '../../../shared/kernel/text';
  import Button from '../../ui/Button.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { run } from '../actions/perform';
  import ActionButton from '../shell/ActionButton.svelte';
  import { aim } from '../state/aim.svelte';
  import { send } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import { doorAtHand, doorDeed, useDoor } from './doors';
  import type { Pen } from './pen.svelte';
  import { storePicture } from './pictures';
  import { hasRooms, livingRows, unplacedOf } from './placing';
  import { lossOnResizing } from './resizing';
  import { kitOf, TOOLS } from './tools';

  interface Props {
    map: MapView;
    pen: Pen;
    /** The next thing is done on the map, which should get the focus. */
    onact: () => void;
  }
  const { map, pen, onact }: Props = $props();

  const living = $derived(livingRows());
  const unplaced = $derived(unplacedOf(map, living));
  const party = $derived(living.filter(({ side }) => side === 'party'));
  const token = $derived(map.tokens.find(({ id }) => id === ui.selected?.id));
  const door = $derived(doorAtHand(map));
  const namesOf = (all: readonly { name: string }[]): string =>
    listed(all.map(({ name }) => name)) || 'nobody';

  const hint = $derived.by(() => {
    const { tool, caught, toPlace, fitting } = pen;
    if (aim.wanted)
      return caught
        ? `${aim.wanted.name} would catch ${namesOf(caught)}.`
        : `Point ${aim.wanted.name} and click, or use the arrows and Enter.`;
    if (pen.covered) return `Covers ${namesOf(pen.covered)}.`;
    if (caught?.length) return `Click to select ${namesOf(caught)}.`;
    if (pen.door) return `Click to ${doorDeed(pen.door).toLowerCase()}.`;
    if (toPlace.length > 0)
      return `Click a square to place ${namesOf(ui.rows.filter(({ id }) => toPlace.includes(id)))}.`;
    if (kitOf(tool) === 'Fog' && !map.sight)
      return 'With fog on, the players see only what the party has seen.';
    return (tool === 'fit' && lossOnResizing(map, fitting.fit)?.lines[0]) || TOOLS[tool][1];
  });

  function gather(rows: readonly { id: string }[]): void {
    pen.gather(rows.map(({ id }) => id));
    onact();
  }

  async function keepFit(): Promise<void> {
    const { fit, isChanged } = pen.fitting;
    if (!isChanged || (await ui.report(send({ type: 'setMap', values: fit })))) pen.take('move');
    onact();
  }

  async function setPortrait(file: File): Promise<void> {
    const { ids } = ui;
    const picture = await storePicture(file);
    if (picture) run({ type: 'setPortrait', ids, imageId: picture.imageId });
  }
</script>

<footer>
  <p class="muted small grow" role="status" title={hint}>{hint}</p>
  {#if aim.wanted}
    <Button compact keys="Escape" onclick={() => aim.wanted?.done(null)}>Back</Button>
  {:else if pen.tool === 'fit'}
    <Button compact look="primary" onclick={keepFit}>Keep this grid</Button>
    <Button compact look="quiet" onclick={() => pen.take('move')}>Cancel</Button>
  {:else if pen.covered?.length}
    <ActionButton action="damage" compact>Damage</ActionButton>
    <ActionButton action="cast" compact>Cast at them</ActionButton>
  {:else if pen.tool === 'move'}
    {#if door}<Button compact onclick={() => useDoor(door)}>{doorDeed(door)}</Button>{/if}
    {#if !hasRooms(map) && unplaced.length > 0}
      <Button compact onclick={() => run({ type: 'placeEveryone' })}>
        Place {counted(unplaced.length, 'token')}
      </Button>
    {:else if unplaced.some(({ side }) => side === 'foes')}
      {const foes = $derived(unplaced.filter(({ side }) => side === 'foes'))}
      <Button compact onclick={() => gather(foes)}>Place {counted(foes.length, 'foe')}</Button>
    {/if}
    <div class="icons">
      {#if party.length > 0}
        <Button compact look="quiet" label="Gather the party" onclick={() => gather(party)}>
          <Icon svg={partyIcon} size={16} />
        </Button>
      {/if}
      {#if token?.portraitId}
        <Button
          compact
          look="quiet"
          label="No portrait"
          onclick={() => run({ type: 'setPortrait', ids: ui.ids, imageId: null })}
        >
          <Icon svg={noPortraitIcon} size={16} />
        </Button>
      {:else if token}
        <FileButton compact look="quiet" label="Portrait" accept="image/*" onfile={setPortrait}>
          <Icon svg={portraitIcon} size={16} />
        </FileButton>
      {/if}
      {#if token}
        <Button
          compact
          look="quiet"
          label="Take off"
          onclick={() => run({ type: 'liftTokens', ids: ui.ids })}
        >
          <Icon svg={liftIcon} size={16} />
        </Button>
      {/if}
    </div>
  {/if}
</footer>

<style>
  footer {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 2.6em;
  }

  .icons {
    display: flex;
    flex: none;
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
