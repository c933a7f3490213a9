<script lang="ts">
  import { ACTION_LIST } from '../../../shared/app/contract/actions';
  import Keys from '../../ui/Keys.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { ui } from '../state/ui.svelte';

  const rows = [
    { label: 'Select', keys: 'Up+Down' },
    { label: 'Select several', keys: 'Shift+Up+Down' },
    { label: 'Roll or confirm the open question', keys: 'Enter' },
    { label: 'Leave a field, so that letters act again', keys: 'Esc' },
    { label: 'On to the next die', keys: 'Space' },
    { label: 'On the map: select', keys: 'PgUp+PgDn' },
    { label: 'On the map: zoom, or fit', keys: '=+-+0' },
    ...ACTION_LIST.flatMap(([, { label, keys }]) => (keys ? [{ label, keys }] : [])),
  ];
</script>

<Modal title="All keys" wide onclose={ui.closeDialog}>
  <dl>
    {#each rows as { label, keys } (label)}
      <div>
        <dt>{label}</dt>
        <dd><Keys {keys} /></dd>
      </div>
    {/each}
  </dl>
</Modal>

<style>
  dl {
    columns: 2;
    column-gap: 36px;
  }
  div {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    padding: 4px 0;
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
  }
  dd {
    flex: none;
  }
</style>
