<script lang="ts">
  import type { GuestView } from '../../../shared/app/contract/phones';
  import Button from '../../ui/Button.svelte';
  import { request as ask, session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';

  interface Props {
    request: GuestView;
  }
  const { request }: Props = $props();

  const { key, who, characterId, characterName } = $derived(request);
  const isTaken = $derived(session.phones?.seats.some((seat) => seat.characterId === characterId));
</script>

<span>
  <bdi>{who}</bdi> asks for <b><bdi>{characterName}</bdi></b>{#if isTaken}, in place of the phone
    that has that seat{/if}.
</span>
<Button compact once look="primary" onclick={() => ui.report(ask('letIn', { key }))}>Let in</Button>
<Button compact once onclick={() => ui.report(ask('endSeat', { key }))}>Turn away</Button>
