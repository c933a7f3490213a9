<script lang="ts">
  import type { NetworksView } from '../../../shared/app/contract/phones';
  import type { Field, Values } from '../../../shared/kernel/forms/field';
  import DialogForm from '../../ui/DialogForm.svelte';
  import Fields from '../../ui/Fields.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { request } from '../state/session.svelte';

  interface Props {
    networks: NetworksView;
  }
  const { networks }: Props = $props();

  const { hosts, isOnANetwork, suggested } = $derived(networks);
  const options = $derived(hosts.map(({ host, label }) => ({ id: host, label })));
  const fields: Field[] = $derived([
    { kind: 'one', key: 'host', label: 'Network address', options, initial: suggested.host },
    { kind: 'number', key: 'port', label: 'Port', min: 0, max: 65535, initial: suggested.port },
  ]);
  const submission = new Submission();
  let values = $state.raw<Values>({});

  /** The core reads a port as it was typed. */
  const start = (): Promise<boolean> =>
    submission.run(() => request('startPhones', { ...suggested, ...values }));
</script>

<div {@attach (form) => form.querySelector<HTMLElement>('[type=submit]')?.focus()}>
  <DialogForm confirm="Start" problem={submission.apartFrom(['host', 'port'])} onsubmit={start}>
    <p>
      Your players roll, cast and duel from their own phones, with no account, no install and no
      internet. The phones are off, and nothing listens until you start them.
    </p>
    {#if !isOnANetwork}
      <p class="warning" role="alert">
        This computer is on no network. Join the table’s Wi-Fi or a phone’s hotspot, and open this
        panel again.
      </p>
    {/if}
    <Fields
      {fields}
      {values}
      {submission}
      columnWidth={220}
      onchange={(changed) => (values = changed)}
    />
  </DialogForm>
</div>

<style>
  .warning {
    color: var(--gold);
  }
</style>
