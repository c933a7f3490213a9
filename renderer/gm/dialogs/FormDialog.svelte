<script lang="ts">
  import { untrack } from 'svelte';
  import type { Values } from '../../../shared/kernel/forms/field';
  import type { Preview } from '../../../shared/kernel/rules/offer';
  import Button from '../../ui/Button.svelte';
  import DialogForm from '../../ui/DialogForm.svelte';
  import Fields from '../../ui/Fields.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import type { FormRequest } from '../state/dialog';
  import { ui } from '../state/ui.svelte';

  interface Props {
    form: FormRequest;
  }
  const { form }: Props = $props();

  const { title, subtitle, warning, fields, confirm, wide = false, again, remove } = $derived(form);
  const submission = new Submission(ui.closeDialog);
  let values = $state.raw<Values>(untrack(() => form.values ?? {}));

  let preview = $state.raw<Preview | null>(null);

  // While a field is half typed, the last preview stays.
  $effect(() => {
    void form.preview?.(values).then((result) => result.ok && (preview = result.value));
  });

  function submit(): Promise<boolean> {
    return submission.run(() => form.submit(values));
  }

  async function submitAndRepeat(): Promise<void> {
    const next = form;
    if (await submit()) ui.dialog = { type: 'form', form: next };
  }
</script>

<Modal {title} {subtitle} {wide} onclose={ui.closeDialog}>
  <DialogForm
    {confirm}
    {preview}
    problem={submission.apartFrom(fields.map(({ key }) => key))}
    onsubmit={submit}
  >
    {#if warning}<p class="warning">
        {warning}. You can overrule that, and the log will say so.
      </p>{/if}
    <Fields {fields} {values} {submission} onchange={(changed) => (values = changed)} />
    {#snippet extras()}
      {#if form.aim && preview?.area}
        {const { area } = $derived(preview)}
        <Button onclick={() => area && form.aim?.(area, values)}>
          Aim the {area?.feet}-ft {area?.shape} on the map
        </Button>
      {/if}
      {#if again}<Button onclick={submitAndRepeat}>{again}</Button>{/if}
      <span class="grow"></span>
      {#if remove}<Button look="quiet" onclick={() => submission.run(remove.run)}>
          {remove.label}
        </Button>{/if}
    {/snippet}
  </DialogForm>
</Modal>

<style>
  .warning {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--gold-soft);
    color: var(--gold);
  }
</style>
