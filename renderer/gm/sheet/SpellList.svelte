<script lang="ts">
  import pencilIcon from 'lucide-static/icons/pencil.svg?raw';
  import plusIcon from 'lucide-static/icons/plus.svg?raw';
  import { untrack } from 'svelte';
  import type { DetailsView } from '../../../shared/app/contract/views';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { editSpell, newAbility, usesField } from '../actions/forms';
  import { takeOffer } from '../actions/offers';
  import ActionButton from '../shell/ActionButton.svelte';
  import { session } from '../state/session.svelte';

  interface Props {
    details: DetailsView;
    folded: boolean;
  }
  const { details, folded }: Props = $props();

  let open = $state(untrack(() => !folded));
</script>

{#snippet add()}
  <div class="cluster">
    <ActionButton action="addSpell" compact>
      <Icon svg={plusIcon} size={14} /> Add a spell
    </ActionButton><ActionButton action="learnSpell" compact>From the library</ActionButton>
    {#if usesField()}<Button compact onclick={() => newAbility(details)}>
        Add an ability
      </Button>{/if}
  </div>
{/snippet}

{#if details.spells.length === 0}
  {#each details.lines as line (line)}<p class="muted small">{line}</p>{/each}
  {@render add()}
{:else}
  <details bind:open>
    <summary>Spells ({details.spells.length})</summary>
    <ul>
      {#each open ? details.spells : [] as spell (spell.id)}
        {const offer = $derived(details.offers.find(({ id }) => id === spell.id))}
        <li>
          <button
            class="spell grow"
            disabled={!offer}
            title="Cast {spell.name}"
            onclick={() => offer && takeOffer(offer)}
          >
            {#if session.ruleset?.hasSpellLevels}<span class="level small">
                <span class="unseen">Level</span>
                {spell.level}
              </span>{/if}
            <span class="grow">
              <b>{spell.name}</b> <span class="muted small">{spell.summary}</span>
            </span>
          </button>
          <Button
            look="quiet"
            compact
            label="Edit {spell.name}"
            onclick={() => editSpell(details, spell)}
          >
            <Icon svg={pencilIcon} size={13} />
          </Button>
        </li>
      {/each}
    </ul>
    {@render add()}
    {#each details.lines as line, index (index)}<p class="line muted small">{line}</p>{/each}
  </details>
{/if}

<style>
  ul {
    margin: 4px 0 8px;
  }
  li,
  .spell {
    display: flex;
    align-items: start;
  }
  .spell {
    gap: 8px;
    padding: 4px;
    border-radius: 7px;
  }
  .spell:hover:enabled {
    background: var(--raised);
  }
  .level {
    flex: none;
    width: 20px;
    border-radius: 5px;
    background: var(--magic-soft);
    color: var(--magic);
    text-align: center;
  }
  b {
    display: block;
    font-weight: 500;
  }
  .line {
    margin-top: 6px;
  }
</style>
