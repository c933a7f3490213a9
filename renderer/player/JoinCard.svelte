<script lang="ts">
  import type { Invitation } from '../../shared/app/contract/table';
  import QrCode from '../ui/QrCode.svelte';

  interface Props {
    invitation: Invitation;
  }
  const { invitation }: Props = $props();
</script>

<section class="card" aria-label="Join with your phone">
  <h2>Join with your phone</h2>
  <QrCode code={invitation.code} />
  <p class="muted">Get on the table’s Wi-Fi, and point your camera here.</p>
</section>

<style>
  section {
    position: absolute;
    inset: 50% auto auto 50%;
    display: grid;
    gap: 0.6rem;
    width: min(24rem, 62vh);
    padding: 1rem 1.4rem;
    box-shadow: 0 0 0 100vmax #0009;
    text-align: center;
    translate: -50% -50%;
  }
</style>
