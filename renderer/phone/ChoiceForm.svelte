<script lang="ts">
  import type { SeatQuestion } from '../../shared/app/contract/seat';
  import type { Values } from '../../shared/kernel/forms/field';
  import Fields from '../ui/Fields.svelte';
  import Problem from '../ui/Problem.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Choice from './Choice.svelte';
  import { line } from './line.svelte';

  interface Props {
    question: SeatQuestion & { kind: 'choice' };
  }
  const { question }: Props = $props();

  const { id: questionId, fields, options, cancelLabel } = $derived(question);
  const submission = new Submission();
  let values = $state.raw<Values>({});

  function choose(choice: string): void {
    void submission.run(() => line.play({ type: 'answer', questionId, choice, values }));
  }
</script>

<div>
  {#if fields.length > 0}
    <Fields
      {fields}
      {values}
      {submission}
      columnWidth={130}
      onchange={(changed) => (values = changed)}
    />
  {/if}
  <Problem
    message={submission.refusal?.field && submission.apartFrom(fields.map(({ key }) => key))}
  />
  {#each options as { id, label, detail }, index (id)}
    <Choice {label} {detail} isFirst={index === 0} onclick={() => choose(id)} />
  {/each}
  {#if cancelLabel}
    <Choice
      label={cancelLabel}
      onclick={() => submission.run(() => line.play({ type: 'cancel', questionId }))}
    />
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 6px;
  }
</style>
