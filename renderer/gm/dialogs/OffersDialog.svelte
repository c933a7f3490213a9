<script lang="ts">
  import Modal from '../../ui/Modal.svelte';
  import { matching } from '../../ui/picker';
  import Picker from '../../ui/Picker.svelte';
  import { takeOffer } from '../actions/offers';
  import type { Dialog } from '../state/dialog';
  import { ui } from '../state/ui.svelte';

  const { title, empty, offers, values }: Extract<Dialog, { type: 'offers' }> = $props();

  let typed = $state('');
  const allowedFirst = $derived(
    offers.toSorted(
      (first, second) => Number(Boolean(first.blocked)) - Number(Boolean(second.blocked)),
    ),
  );
  const items = $derived(
    matching(typed, allowedFirst, ({ label }) => label).map((offer) => ({
      ...offer,
      warning: offer.blocked,
      pick: () => takeOffer(offer, values),
    })),
  );
</script>

<Modal {title} wide onclose={ui.closeDialog}>
  <Picker bind:typed label="Search" placeholder="Type a few letters" {items} {empty} />
</Modal>
