<script lang="ts">
  import type { CampaignView } from '../../../shared/app/contract/views';
  import Button from '../../ui/Button.svelte';
  import SeatRequest from '../phones/SeatRequest.svelte';
  import { ruleDrafts } from '../rules/drafts.svelte';
  import { session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import ActionButton from './ActionButton.svelte';

  interface Props {
    view: CampaignView;
  }
  const { view }: Props = $props();

  const { isOpen, mode } = $derived(session.players);
  const alsoPhones = $derived(session.phones ? ', and the phones are paused' : '');
  const [asking] = $derived(ui.dialog?.type === 'phones' ? [] : (session.phones?.requests ?? []));

  function showDrafts(): void {
    [ui.screen, ui.rulesTab, ui.ruleSearch] = ['rules', 'House rules', ''];
  }
</script>

<!-- What is out of sight and must not be forgotten. -->
<aside class="small" aria-label="Reminders" aria-live="polite">
  {#if mode === 'frozen'}
    <p>
      The player window is frozen{alsoPhones}.
      <ActionButton action="holdPlayers" compact>Let it go on</ActionButton>
    </p>
  {:else if mode === 'blank'}
    <p>
      The player window is blank{alsoPhones}.
      <ActionButton action="blankPlayers" compact>Bring it back</ActionButton>
    </p>
  {:else if (isOpen || session.phones) && !view.isShown && ui.shows('order')}
    <p>
      The players will see this encounter once you play it.
      <ActionButton action="showEncounter" compact>Show it to them now</ActionButton>
    </p>
  {/if}
  {#if asking}<p><SeatRequest request={asking} /></p>{/if}
  {#if ruleDrafts.names && (ui.screen !== 'rules' || ui.rulesTab !== 'House rules' || ui.ruleSearch)}
    <p>
      Your edit of {ruleDrafts.names} is not saved yet, so it does not apply.
      <Button compact onclick={showDrafts}>Back to it</Button>
    </p>
  {/if}
</aside>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
    padding: 4px 14px;
    border-bottom: 1px solid var(--gold);
    background: var(--panel);
  }
</style>
