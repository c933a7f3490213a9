<script lang="ts">
  import ImportDialog from '../library/ImportDialog.svelte';
  import SpellDialog from '../library/SpellDialog.svelte';
  import PhonesDialog from '../phones/PhonesDialog.svelte';
  import SpellEditor from '../spell-editor/SpellEditor.svelte';
  import RestoreDialog from '../start/RestoreDialog.svelte';
  import { session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import AddDialog from './AddDialog.svelte';
  import EffectDialog from './EffectDialog.svelte';
  import FormDialog from './FormDialog.svelte';
  import HarmDialog from './HarmDialog.svelte';
  import KeysDialog from './KeysDialog.svelte';
  import OffersDialog from './OffersDialog.svelte';
  import PaletteDialog from './PaletteDialog.svelte';
  import RollDialog from './RollDialog.svelte';

  const { ruleset } = $derived(session);
</script>

<!-- A list of one, so that each dialog starts afresh and keeps its own data until it is gone. -->
{#each ui.dialog ? [ui.dialog] : [] as dialog (dialog)}
  {#if dialog.type === 'form'}
    <FormDialog form={dialog.form} />
  {:else if dialog.type === 'spell'}
    <SpellEditor form={dialog.form} />
  {:else if dialog.type === 'offers'}
    <OffersDialog {...dialog} />
  {:else if dialog.type === 'import'}<ImportDialog
      {...dialog}
    />{:else if dialog.type === 'spells'}<SpellDialog
      {...dialog}
    />{:else if dialog.type === 'restore'}<RestoreDialog />{:else if dialog.type === 'keys'}
    <KeysDialog />
  {:else if dialog.type === 'phones'}
    <PhonesDialog />
  {:else if dialog.type === 'palette'}
    <PaletteDialog />
  {:else if dialog.type === 'roll'}
    <RollDialog />
  {:else if ruleset && dialog.type === 'harm'}
    <HarmDialog {ruleset} healing={dialog.kind === 'healing'} />
  {:else if dialog.type === 'add'}<AddDialog />
  {:else if ruleset}
    <EffectDialog {ruleset} />
  {/if}
{/each}
