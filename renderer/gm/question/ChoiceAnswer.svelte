<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Response } from '../../../shared/kernel/engine/answers';
  import type { Values } from '../../../shared/kernel/forms/field';
  import type { ChoiceQuestion } from '../../../shared/kernel/model/question';
  import type { Forecast } from '../../../shared/kernel/odds/chances';
  import Button from '../../ui/Button.svelte';
  import Fields from '../../ui/Fields.svelte';
  import OddsBars from '../../ui/odds/OddsBars.svelte';
  import type { Submission } from '../../ui/submission.svelte';
  import { request } from '../state/session.svelte';

  interface Props {
    question: ChoiceQuestion;
    submission: Submission;
    respond: (response: Response) => void;
    cancel: Snippet;
  }
  const { question, submission, respond, cancel }: Props = $props();

  let values = $state.raw<Values>({});
  let forecasts = $state.raw<Record<string, Forecast>>({});
  const isList = $derived(question.options.some(({ id, detail }) => detail || forecasts[id]));

  $effect(() => {
    void request('optionOdds', { values }).then(
      (result) => result.ok && (forecasts = result.value),
    );
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    respond({ choice: (event.submitter as HTMLButtonElement).value, values });
  }
</script>

<form class="stack" {onsubmit}>
  {#if question.fields.length > 0}
    <Fields
      columnWidth={190}
      fields={question.fields}
      {values}
      {submission}
      onchange={(changed) => (values = changed)}
    />
  {/if}
  <footer class={['cluster', { list: isList }]}>
    {#each question.options as { id, label, detail }, index (id)}
      {const forecast = $derived(forecasts[id])}
      <div class="option" role="group" aria-label={label}>
        <Button
          type="submit"
          value={id}
          look={index === 0 ? 'primary' : 'plain'}
          keys={index === 0 ? 'Enter' : undefined}
        >
          {label}
        </Button>
        {#if detail}<span class="muted small">{detail}</span>{/if}
        {#if forecast}
          <div class="forecast">
            <OddsBars odds={forecast.odds} overlapping={forecast.overlapping} />
            {#if forecast.note}<p class="muted small">{forecast.note}</p>{/if}
          </div>
        {/if}
      </div>
    {/each}
    <span class="cancel">{@render cancel()}</span>
  </footer>
</form>

<style>
  .option {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 10px;
  }

  .forecast {
    display: grid;
    gap: 2px;
    width: 100%;
    margin-bottom: 4px;
  }
  .option:has(.forecast),
  .list .option:not(:nth-last-child(2)) {
    width: 100%;
  }
  .cancel {
    margin-left: auto;
  }
</style>
