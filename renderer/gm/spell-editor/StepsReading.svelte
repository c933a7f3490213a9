<script lang="ts">
  import Fields from '../../ui/Fields.svelte';
  import Forecasts from '../../ui/odds/Forecasts.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import type { Editing } from './editing.svelte';

  interface Props {
    editing: Editing;
  }
  const { editing }: Props = $props();

  const { preview, view } = $derived(editing);
  const marks = new Submission();
  $effect(() => {
    marks.refusal = preview?.trialRefusal ?? null;
  });
</script>

<section class="stack reading" aria-label="What it does">
  <div class="stack result" role="status">
    {#if preview}
      {const [fault] = $derived(preview.faults)}
      <p class="eyebrow">{preview.coverage}</p>
      <p class="sentence">
        {preview.sentence || (preview.notes.length > 0 ? '' : 'It does nothing yet. Add a step.')}
      </p>
      {#each preview.notes as note (note)}<p class="muted small">{note}</p>{/each}
      {#if fault}<p class="fault small">{fault.step}, is left out until it is mended.</p>{/if}
      {#if preview.forecasts.length > 0}
        <Forecasts forecasts={preview.forecasts} />
      {:else if !preview.trialRefusal}
        <p class="muted small">It has no roll with known odds against this target.</p>
      {/if}
    {/if}
  </div>
  {#each [{ legend: 'Cast by', fields: view.trial.caster }, { legend: 'At a target with', fields: view.trial.target }] as { legend, fields } (legend)}
    <fieldset>
      <legend class="eyebrow">{legend}</legend>
      <Fields
        {fields}
        values={editing.trial}
        submission={marks}
        columnWidth={76}
        onchange={(trial) => (editing.trial = trial)}
      />
    </fieldset>
  {/each}
</section>

<style>
  .reading {
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
  .result {
    gap: 6px;
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .sentence {
    font-weight: 600;
  }
  .fault {
    color: var(--danger);
  }
  legend {
    margin-bottom: 4px;
  }
</style>
