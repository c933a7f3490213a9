<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { hasOwnSteps, shortFieldsAmong } from '../../../shared/actions/editing/short-fields';
  import { initialValues, type Values } from '../../../shared/kernel/forms/field';
  import type { Result } from '../../../shared/kernel/refusal';
  import Button from '../../ui/Button.svelte';
  import DialogForm from '../../ui/DialogForm.svelte';
  import Fields from '../../ui/Fields.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import type { FormRequest } from '../state/dialog';
  import { request, session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import { Editing } from './editing.svelte';
  import StepsPage from './StepsPage.svelte';

  interface Props {
    form: FormRequest;
  }
  const { form }: Props = $props();

  const { fields, confirm, again, remove } = $derived(form);
  const keys = session.ruleset?.shortFormKeys ?? [];
  const shortFields = $derived(shortFieldsAmong(fields, keys));
  const submission = new Submission(ui.closeDialog);
  const opening = new Submission();

  let values = $state.raw<Values>(untrack(() => form.values ?? {}));
  let usesSteps = $state(untrack(() => hasOwnSteps(fields, keys, values)));
  /** It outlasts a return to the short form, so that one press loses nothing. */
  let editing = $state.raw<Editing | null>(null);
  let isOnSteps = $state(false);
  let route = $state<HTMLElement>();

  const shown = $derived(
    usesSteps ? fields.filter((field) => !shortFields.includes(field)) : fields,
  );
  const title = $derived(isOnSteps ? `The steps of ${values.name || 'the new spell'}` : form.title);

  function open(from: Values): Promise<boolean> {
    return opening.run(async () => {
      const result = await request('openSteps', { values: from });
      if (result.ok) editing = new Editing(result.value);
      submission.refusal = result.ok ? null : result.refusal;
      return result;
    });
  }

  onMount(() => void (usesSteps && open(values)));
  $effect(() => void editing?.refresh());

  function showSteps(): void {
    [usesSteps, isOnSteps, submission.refusal] = [true, true, null];
  }

  async function turnIntoSteps(): Promise<void> {
    if (await open({ ...values, action: null })) showSteps();
  }

  async function showForm(withSteps: boolean): Promise<void> {
    [usesSteps, isOnSteps] = [withSteps, false];
    await tick();
    route?.querySelector('button')?.focus();
  }

  async function save(): Promise<Result<unknown>> {
    if (!usesSteps) return form.submit({ ...values, action: null });
    if (!editing) return form.submit(values);
    const written = await request('writeSteps', { steps: editing.steps });
    if (!written.ok) {
      const [, ...path] = written.refusal.field?.split('.') ?? [];
      if (path.length > 0) editing.path = path.map(Number);
      isOnSteps = true;
      return written;
    }
    const saved = await form.submit({
      ...values,
      ...initialValues(shortFields),
      action: written.value,
    });
    if (!saved.ok) isOnSteps = false;
    return saved;
  }

  function submit(): Promise<boolean> {
    return submission.run(save);
  }

  async function submitAndRepeat(): Promise<void> {
    const next = form;
    if (await submit()) ui.dialog = { type: 'spell', form: next };
  }
</script>

<Modal
  {title}
  subtitle={isOnSteps ? undefined : form.subtitle}
  wide
  full={isOnSteps}
  onclose={isOnSteps ? () => showForm(true) : ui.closeDialog}
>
  {#if isOnSteps && editing}
    <StepsPage {editing} {submission} onsave={submit} onback={() => showForm(true)} />
  {:else}
    <DialogForm
      {confirm}
      problem={submission.apartFrom(shown.map(({ key }) => key))}
      onsubmit={submit}
    >
      <Fields fields={shown} {values} {submission} onchange={(changed) => (values = changed)} />
      <div class="cluster route" bind:this={route}>
        {#if usesSteps}
          <p class="grow">
            <b>It has steps of its own.</b>
            {editing?.preview?.bookSentence}
          </p>
          <Button disabled={!editing} onclick={showSteps}>Edit the steps</Button>
          <Button look="quiet" onclick={() => showForm(false)}>Use the short form</Button>
        {:else if editing}
          <p class="grow">Saving now drops its steps, and the fields above say what it does.</p>
          <Button onclick={showSteps}>Back to the steps</Button>
          <Button look="quiet" onclick={turnIntoSteps}>Turn into steps</Button>
        {:else}
          <p class="grow muted">
            For more than these fields can say, such as a new save each turn.
          </p>
          <Button onclick={turnIntoSteps}>Turn into steps</Button>
        {/if}
      </div>
      {#snippet extras()}
        {#if again}<Button onclick={submitAndRepeat}>{again}</Button>{/if}
        <span class="grow"></span>
        {#if remove}<Button look="quiet" onclick={() => submission.run(remove.run)}>
            {remove.label}
          </Button>{/if}
      {/snippet}
    </DialogForm>
  {/if}
</Modal>

<style>
  .route {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
