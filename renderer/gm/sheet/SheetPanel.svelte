<script lang="ts">
  import pencilIcon from 'lucide-static/icons/pencil.svg?raw';
  import type { DetailsView, OfferView } from '../../../shared/app/contract/views';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { takeOffer } from '../actions/offers';
  import Passage from '../library/Passage.svelte';
  import ActionButton from '../shell/ActionButton.svelte';
  import { session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import EffectList from './EffectList.svelte';
  import SpellList from './SpellList.svelte';

  interface Props {
    details: DetailsView;
    /** Starts with the long parts shut, to leave room for the log. */
    folded?: boolean;
  }
  const { details, folded = false }: Props = $props();

  // Each turn brings another sheet, so what is folded away is not drawn.
  let showsStatBlock = $state(false);
  let showsMore = $state(false);

  const isCreature = $derived(details.kind === 'creature');
  const others = $derived(
    details.offers.filter(({ kind, effectId }) => kind !== 'spell' && !effectId),
  );
  const has = (kind: OfferView['kind']): boolean =>
    details.offers.some((offer) => offer.kind === kind);
  const upkeep = $derived(
    others.filter(
      ({ kind, blocked }) =>
        kind === 'other' ||
        (kind === 'downtime' && !blocked && session.view?.encounter.status !== 'running'),
    ),
  );
</script>

<section class="stack" aria-label="Sheet">
  <header>
    <div class="grow">
      <h2>{details.name}</h2>
      <p class="muted">{details.subtitle}</p>
      {#if ui.selection.length > 1}<p class="more small">
          and {ui.selection.length - 1} more selected
        </p>{/if}
    </div>
    <ActionButton action="sheet" look="quiet" label="Edit the sheet">
      <Icon svg={pencilIcon} size={16} />
    </ActionButton>
  </header>

  {#if isCreature}
    <dl>
      {#each details.figures as { label, value, detail } (label)}
        <div title={detail}>
          <dt class="muted small clipped">{label}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
    {#if details.defences?.length}<p class="small">{details.defences.join(' · ')}</p>{/if}
    <div class="cluster">
      {#if has('attack') && ui.shows('order')}<ActionButton action="attack" compact>
          Attack
        </ActionButton>{/if}
      {#if has('ability')}<ActionButton action="ability" compact>Use</ActionButton>{/if}
      <ActionButton action="damage" compact>Damage</ActionButton>
      <ActionButton action="heal" compact>Heal</ActionButton>
      <ActionButton action="effect" compact>Effect</ActionButton>
      {#each upkeep as offer (offer.id)}
        <Button compact title={offer.detail} onclick={() => takeOffer(offer)}>{offer.label}</Button>
      {/each}
    </div>
  {/if}

  <EffectList {details} />
  {#if details.notes}<p class="notes muted small">{details.notes}</p>{/if}
  {#if isCreature}<SpellList {details} {folded} />{/if}

  {#if details.statBlock}<details class="small" bind:open={showsStatBlock}>
      <summary>Stat block</summary>{#if showsStatBlock}<Passage text={details.statBlock} />{/if}
    </details>{/if}
  {#if ui.selected?.present}
    <details bind:open={showsMore}>
      <summary>More actions</summary>
      {#if showsMore}
        <div class="cluster actions">
          {#each others.filter((offer) => !upkeep.includes(offer)) as offer (offer.id)}
            <Button compact title={offer.blocked ?? offer.detail} onclick={() => takeOffer(offer)}>
              {offer.label}
            </Button>
          {/each}
          <ActionButton action="hide" compact>
            {ui.selected.hidden ? 'Reveal' : 'Hide'}
          </ActionButton>
          {#if isCreature && ui.selected.side === 'foes'}<ActionButton action="reveal" compact>
              {ui.selected.revealed ? 'Hide numbers' : 'Show numbers'}
            </ActionButton>{/if}
          {#if isCreature}<ActionButton action="shelve" compact>
              Copy to the library
            </ActionButton>{/if}<ActionButton action="remove" compact>Remove</ActionButton>
        </div>
      {/if}
    </details>
  {/if}
</section>

<style>
  section {
    gap: 10px;
    padding: 14px;
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
  }
  header {
    display: flex;
    align-items: start;
  }
  h2 {
    font-size: 1.45rem;
  }
  .more {
    color: var(--gold);
  }
  dl {
    display: grid;
    grid-auto-columns: minmax(0, auto);
    grid-auto-flow: column;
    gap: 6px;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    padding: 5px 2px;
    border-radius: var(--radius);
    background: var(--raised);
    text-align: center;
  }
  dd {
    font-size: 1.2rem;
    font-weight: 600;
  }
  .notes {
    white-space: pre-wrap;
  }
  .actions {
    margin-top: 8px;
  }
</style>
