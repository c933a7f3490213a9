<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Response } from '../../../shared/engine/answers';
  import type { Values } from '../../../shared/forms/field';
  import type { ChoiceQuestion } from '../../../shared/model/question';
  import Button from '../../ui/Button.svelte';
  import Fields from '../../ui/Fields.svelte';
  import type { Submission } from '../../ui/submission.svelte';

  interface Props {
    question: ChoiceQuestion;
    submission: Submission;
    respond: (response: Response) => void;
    cancel: Snippet;
  }
  const { question, submission, respond, cancel }: Props = $props();

  let values = $state.raw<Values>({});
  const isList = $derived(question.options.some(({ detail }) => detail));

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
      <span class="option">
        <Button
          type="submit"
          value={id}
          look={index === 0 ? 'primary' : 'plain'}
          keys={index === 0 ? 'Enter' : undefined}
        >
          {label}
        </Button>
        {#if detail}<span class="muted small">{detail}</span>{/if}
      </span>
    {/each}
    <span class="cancel">{@render cancel()}</span>
  </footer>
</form>

<style>
  .option {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .list .option:not(:nth-last-child(2)) {
    width: 100%;
  }
  .cancel {
    margin-left: auto;
  }
</style>
