<script lang="ts">
  import plusIcon from 'lucide-static/icons/plus.svg?raw';
  import trashIcon from 'lucide-static/icons/trash-2.svg?raw';
  import { tick } from 'svelte';
  import {
    initialValues,
    isShown,
    type Field,
    type Json,
    type ListField,
    type Values,
  } from '../../shared/kernel/forms/field';
  import Button from './Button.svelte';
  import FieldInput from './FieldInput.svelte';
  import Fields from './Fields.svelte';
  import Icon from './Icon.svelte';
  import Problem from './Problem.svelte';
  import type { Submission } from './submission.svelte';
  import TableInput from './TableInput.svelte';

  interface Props {
    fields: Field[];
    values: Values;
    submission: Submission;
    onchange: (values: Values) => void;
    /** Where these fields sit inside a list. */
    path?: string;
    unfolded?: boolean;
    columnWidth?: number;
  }
  const {
    fields,
    values,
    submission,
    onchange,
    path = '',
    unfolded = false,
    columnWidth = 118,
  }: Props = $props();

  const all = $derived({ ...initialValues(fields), ...values });
  const shown = $derived(fields.filter((field) => isShown(field, all)));
  const sections = $derived([...new Set(shown.flatMap(({ section }) => section ?? []))]);

  function set(key: string, value: Json): void {
    submission.refusal = null;
    onchange({ ...values, [key]: value });
  }

  /** The new item may be out of sight, and is what the GM fills in next. */
  async function addItem(field: ListField, list: Element | null): Promise<void> {
    set(field.key, [...(all[field.key] as Values[]), initialValues(field.fields)]);
    await tick();
    list
      ?.querySelector<HTMLElement>(':scope > :nth-last-child(1 of .item) :is(input, select)')
      ?.focus();
  }

  function inSection(name: string | undefined): Field[] {
    return shown.filter(({ section }) => section === name);
  }

  /** A section opens by itself when it holds a mistake, and never shuts by itself. */
  function reveal(name: string): (details: HTMLDetailsElement) => void {
    return (details) => {
      const faulty = submission.refusal?.field?.split('.')[0];
      if (unfolded || fields.some(({ key, section }) => section === name && key === faulty))
        details.open = true;
    };
  }
</script>

{#snippet list(field: ListField)}
  {const items = $derived(all[field.key] as Values[])}
  <fieldset class="list">
    <legend>{field.label}</legend>
    {#each items as item, index (index)}
      <div class="item">
        <Fields
          fields={field.fields}
          values={item}
          {submission}
          path="{path}{field.key}.{index}."
          onchange={(changed) => set(field.key, items.with(index, changed))}
        />
        <Button
          look="quiet"
          label="Remove this {field.itemName}"
          onclick={() => set(field.key, items.toSpliced(index, 1))}
        >
          <Icon svg={trashIcon} size={16} />
        </Button>
      </div>
    {/each}
    <Problem message={submission.about(path + field.key)} />
    {#if items.length < field.maxItems}
      <Button compact onclick={({ currentTarget }) => addItem(field, currentTarget.parentElement)}>
        <Icon svg={plusIcon} size={14} /> Add a {field.itemName}
      </Button>
    {/if}
  </fieldset>
{/snippet}

{#snippet grid(members: Field[])}
  <div class="grid">
    {#each members as field (field.key)}
      {#if field.kind === 'list' && field.table}<TableInput
          {field}
          rows={all[field.key] as Values[]}
          path={path + field.key}
          {submission}
          onchange={(rows) => set(field.key, rows)}
        />{:else if field.kind === 'list'}
        {@render list(field)}
      {:else}
        <FieldInput
          {field}
          value={all[field.key]}
          problem={submission.about(path + field.key)}
          onchange={(value) => set(field.key, value)}
        />
      {/if}
    {/each}
  </div>
{/snippet}

<div class="stack grow" style:--field-width="{columnWidth}px">
  {#if inSection(undefined).length > 0}{@render grid(inSection(undefined))}{/if}
  {#each sections as name (name)}
    <details {@attach reveal(name)}>
      <summary>{name}</summary>
      {@render grid(inSection(name))}
    </details>
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--field-width), 45%), 1fr));
    column-gap: 12px;
    margin-top: -10px;
  }
  /* A row gap would also come between the parts of a field. */
  .grid > :global(*) {
    margin-top: 10px;
  }
  details > .grid {
    margin-top: -2px;
  }
  .list {
    grid-column: 1 / -1;
  }
  legend {
    margin-bottom: 4px;
    font-size: 0.87rem;
    font-weight: 500;
  }
  .item {
    display: flex;
    align-items: start;
    gap: 6px;
    margin-bottom: 8px;
    padding: 10px;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
