<script lang="ts">
  import copyIcon from 'lucide-static/icons/copy.svg?raw';
  import dicesIcon from 'lucide-static/icons/dices.svg?raw';
  import pencilIcon from 'lucide-static/icons/pencil.svg?raw';
  import trashIcon from 'lucide-static/icons/trash-2.svg?raw';
  import type { CampaignView } from '../../../shared/app/contract/views';
  import type { EncounterView } from '../../../shared/features/encounters/view';
  import { capitalised, listed, tally } from '../../../shared/kernel/text';
  import Button from '../../ui/Button.svelte';
  import Chip from '../../ui/Chip.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { editEncounter } from '../actions/forms';
  import { run } from '../actions/perform';
  import { rehearsing } from '../rehearsal/rehearsing.svelte';
  import ActionButton from '../shell/ActionButton.svelte';
  import Page from '../shell/Page.svelte';
  import { send } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';

  interface Props {
    view: CampaignView;
  }
  const { view }: Props = $props();

  async function open({ id }: EncounterView): Promise<void> {
    if (await ui.report(send({ type: 'openEncounter', id }))) ui.screen = 'fight';
  }
</script>

<Page title="Encounters" lead="Opening one pauses the fight under way, exactly where it stands.">
  {#snippet tools()}
    <ActionButton action="exportRecap">Export a recap</ActionButton><ActionButton
      action="newEncounter"
      look="primary"
    >
      New encounter
    </ActionButton>
  {/snippet}
  <ul class="stack" aria-label="Encounters">
    {#each view.encounters as encounter (encounter.id)}
      {const { id, name, status, round, foes, weight } = $derived(encounter)}
      {const isUnderWay = $derived(status === 'running' || status === 'paused')}
      <li class={['card', { current: id === view.encounter.id }]}>
        <div class="grow">
          <div class="cluster">
            <h2>{name}</h2>
            <Chip
              text={capitalised(status) + (isUnderWay ? `, round ${round}` : '')}
              tone={isUnderWay ? 'warning' : 'plain'}
            />
          </div>
          <p class="muted clipped">
            <Sentence
              text={foes.length > 0 ? listed(tally(foes)) : 'No foes yet. Open it and press A.'}
            />
          </p>
          {#if weight}<p class="small">{weight}</p>{/if}
          {#if id === rehearsing.encounterId && !rehearsing.isStale}<p class="small">
              {rehearsing.variants.find(({ values }) => Object.keys(values).length === 0)?.report
                ?.verdict}
            </p>{/if}
          {#if encounter.notes}<p class="notes muted small">{encounter.notes}</p>{/if}
        </div>
        <Button
          look="quiet"
          label="Edit the name and notes of {name}"
          onclick={() => editEncounter(encounter)}
        >
          <Icon svg={pencilIcon} size={16} />
        </Button>
        <Button
          look="quiet"
          once
          label="Duplicate {name}"
          onclick={() => run({ type: 'duplicateEncounter', id })}
        >
          <Icon svg={copyIcon} size={16} />
        </Button>
        <Button
          look="quiet"
          once
          label="Delete {name}"
          onclick={() => run({ type: 'removeEncounter', id })}
        >
          <Icon svg={trashIcon} size={16} />
        </Button>
        <Button aria-label="Rehearse {name}" onclick={() => rehearsing.open(id)}>
          <Icon svg={dicesIcon} size={16} /> Rehearse
        </Button>
        <Button onclick={() => open(encounter)}>{status === 'paused' ? 'Resume' : 'Open'}</Button>
      </li>
    {/each}
  </ul>
</Page>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .notes {
    white-space: pre-wrap;
  }

  .current {
    box-shadow: inset 4px 0 var(--gold);
  }
</style>
