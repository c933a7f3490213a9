<script lang="ts">
  import { valueText, type Field, type Json } from '../../../shared/kernel/forms/field';
  import Button from '../../ui/Button.svelte';
  import Chip from '../../ui/Chip.svelte';
  import Fields from '../../ui/Fields.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { send } from '../state/session.svelte';
  import { ruleDrafts } from './drafts.svelte';

  interface Props {
    field: Field;
    saved: Json;
  }
  const { field, saved }: Props = $props();

  const submission = new Submission();
  const draft = $derived(ruleDrafts.valueOf(field.key));
  const isChanged = $derived(JSON.stringify(saved) !== JSON.stringify(field.initial));
  const isEdited = $derived(ruleDrafts.has(field.key));
  const bare = $derived({ ...field, section: undefined, hint: undefined });
  const standard = $derived(
    field.kind === 'list'
      ? 'the game’s own table, whose value stands under any cell that differs'
      : valueText(field, field.initial),
  );

  async function save(value: Json): Promise<void> {
    const isSaved = await submission.run(() =>
      send({ type: 'setHouseRules', values: { [field.key]: value } }),
    );
    if (isSaved) ruleDrafts.discard(field.key);
  }

  function discard(): void {
    ruleDrafts.discard(field.key);
    submission.refusal = null;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void save(draft);
  }
</script>

<form
  class={['card stack', { changed: isChanged, wide: field.kind === 'list' }]}
  aria-label={field.label}
  {onsubmit}
>
  {#if field.kind === 'list'}<h3>{field.label}</h3>{/if}
  <Fields
    columnWidth={170}
    fields={[bare]}
    values={{ [field.key]: draft }}
    {submission}
    onchange={(values) => ruleDrafts.set(field, values[field.key] ?? null)}
  />
  <p class="muted small">Default: {standard}. {field.hint}</p>
  <Problem message={submission.apartFrom([field.key])} />
  {#if isEdited || isChanged}
    <footer class="cluster">
      {#if isEdited}<Button type="submit" look="primary" compact>Save</Button><Button
          compact
          onclick={discard}
        >
          Discard
        </Button>{/if}
      {#if isChanged}<Button compact onclick={() => save(field.initial)}>Reset</Button>{/if}
      {#if isEdited}<Chip text="Not saved yet" tone="danger" />{:else}<Chip
          text="Differs from the default"
          tone="warning"
        />{/if}
    </footer>
  {/if}
</form>

<style>
  form {
    gap: 6px;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .changed {
    border-color: var(--gold);
  }
  h3 {
    font-size: 1rem;
    font-weight: 600;
  }
</style>
