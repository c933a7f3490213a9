<script lang="ts">
  import Modal from '../../ui/Modal.svelte';
  import { request, session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import Seats from './Seats.svelte';
  import StartForm from './StartForm.svelte';
</script>

<Modal title="The players’ phones" wide onclose={ui.closeDialog}>
  <div class="stack panel">
    {#if session.phones}
      <Seats phones={session.phones} />
    {:else}
      {#await request('networks', {}) then networks}
        {#if networks.ok}<StartForm networks={networks.value} />{:else}{networks.refusal
            .message}{/if}
      {/await}
    {/if}
    <p class="muted small">
      This is plain HTTP, with no encryption. Someone else on the same network could read what the
      phones are shown, or take over a seat. Use a network that you trust.
    </p>
    <details class="small">
      <summary>If a phone cannot connect</summary>
      <ul>
        <li>
          <b>Another Wi-Fi.</b> The phone has to be on the same network as this computer, and not on mobile
          data or a VPN. If this computer has several addresses, stop and start on another.
        </li>
        <li>
          <b>A guest network.</b> Those of cafés, shops and many routers keep devices apart. Have everyone,
          and this computer, join one phone’s hotspot.
        </li>
        <li><b>A firewall.</b> Allow Spellclock to accept connections on private networks.</li>
      </ul>
    </details>
  </div>
</Modal>

<style>
  .panel {
    padding: 3px;
    overflow-y: auto;
  }

  li {
    margin-top: 6px;
  }
</style>
