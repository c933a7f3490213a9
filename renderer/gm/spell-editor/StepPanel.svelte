<script lang="ts">
  import plusIcon from 'lucide-static/icons/plus.svg?raw';
  import trashIcon from 'lucide-static/icons/trash-2.svg?raw';
  import {
    type BranchDraft,
    newBranch,
    type StepDraft,
  } from '../../../shared/actions/editing/draft';
  import { KEPT_LABEL } from '../../../shared/actions/editing/outline';
  import type { Field, Values } from '../../../shared/kernel/forms/field';
  import Button from '../../ui/Button.svelte';
  import Fields from '../../ui/Fields.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import type { Editing } from './editing.svelte';

  interface Props {
    editing: Editing;
    step: StepDraft;
  }
  const { editing, step }: Props = $props();

  const form = $derived(editing.view.forms.find(({ id }) => id === step.formId));
  const row = $derived(editing.rows.find(({ key }) => key === editing.key));
  const number = $derived(row?.is === 'step' ? row.number : 0);
  const nesting = $derived(form && 'noun' in form.nesting ? form.nesting : null);

  /** Nothing is sent through it. It stands each fault beside its field as the GM types. */
  const marks = new Submission();
  $effect(() => {
    const fault = editing.preview?.faults.find(({ path }) => path.join('.') === editing.key);
    marks.refusal = fault?.refusal ?? null;
  });
  const isBesideField = $derived.by(() => {
    const [key, ...within] = marks.refusal?.field?.split('.') ?? [];
    return within.length > 0 || Boolean(form?.fields.some((field) => field.key === key));
  });

  function setBranch(place: number, branch: BranchDraft): void {
    editing.fillIn({ ...step, branches: step.branches.with(place, branch) });
  }

  /** The first option that no branch has yet. */
  function unused(field: Field): Values {
    if (field.kind !== 'one') return { [field.key]: field.initial };
    const isFree = (id: string): boolean =>
      step.branches.every(({ values }) => values[field.key] !== id);
    return { [field.key]: field.options.find(({ id }) => isFree(id))?.id ?? field.initial };
  }
</script>

<div>
  <h3>Step {number}: {form?.label ?? KEPT_LABEL}</h3>
  <p class="muted small">
    {form?.detail ??
      'The editor has no form for this step. It can be moved or removed, and is saved unchanged.'}
  </p>
</div>
{#if !isBesideField}<Problem message={marks.refusal?.message} />{/if}
{#if form}
  <div>
    <Fields
      fields={form.fields}
      values={step.values}
      submission={marks}
      columnWidth={105}
      onchange={(values) => editing.fillIn({ ...step, values })}
    />
  </div>
{:else}
  <p>{editing.preview?.sentences[number - 1]}</p>
{/if}
{#if nesting && nesting.most > 1}
  {const { noun, field, least, most } = $derived(nesting)}
  <fieldset>
    <legend>Steps go under each {noun}</legend>
    {#each step.branches as branch, place (place)}
      <div class="branch">
        <Fields
          fields={[field]}
          values={branch.values}
          submission={marks}
          path="branches.{place}."
          onchange={(values) => setBranch(place, { ...branch, values })}
        />
        <Button
          look="quiet"
          label="Remove this {noun} and its steps"
          disabled={step.branches.length <= least}
          onclick={() => editing.reshape({ ...step, branches: step.branches.toSpliced(place, 1) })}
        >
          <Icon svg={trashIcon} size={16} />
        </Button>
      </div>
    {/each}
    <Button
      compact
      disabled={step.branches.length >= most}
      onclick={() =>
        editing.reshape({ ...step, branches: [...step.branches, newBranch(unused(field))] })}
    >
      <Icon svg={plusIcon} size={14} /> Add {'aeiou'.includes(noun.charAt(0)) ? 'an' : 'a'}
      {noun}
    </Button>
  </fieldset>
{/if}

<style>
  legend {
    margin-bottom: 4px;
    font-size: 0.87rem;
    font-weight: 500;
  }
  .branch {
    display: flex;
    align-items: start;
    gap: 6px;
    margin-bottom: 8px;
    padding: 10px;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
