<script lang="ts">
  import phoneIcon from 'lucide-static/icons/smartphone.svg?raw';
  import type { CampaignView } from '../../../shared/app/contract/views';
  import { listed } from '../../../shared/kernel/text';
  import Icon from '../../ui/Icon.svelte';
  import { session } from '../state/session.svelte';

  interface Props {
    open: NonNullable<CampaignView['question']>;
  }
  const { open }: Props = $props();

  const names = $derived(
    (session.phones?.seats ?? [])
      .filter(({ characterId }) => open.askedIds.includes(characterId))
      .map(
        ({ characterName, isConnected }) => characterName + (isConnected ? '' : ' (not connected)'),
      ),
  );
  const verb = $derived(open.question.kind === 'roll' ? 'roll' : 'choose');
</script>

{#if names.length > 0}
  <p class="small" role="status">
    <Icon svg={phoneIcon} size={15} />
    <span><b>Still to {verb}: {listed(names)}.</b> You can answer for them.</span>
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 6px;
    color: var(--left);
  }
</style>
