<script lang="ts">
  import plusIcon from 'lucide-static/icons/plus.svg?raw';
  import trashIcon from 'lucide-static/icons/trash-2.svg?raw';
  import {
    initialValues,
    isShown,
    valueText,
    type ListField,
    type Values,
  } from '../../shared/kernel/forms/field';
  import { listed } from '../../shared/kernel/text';
  import Button from './Button.svelte';
  import FieldInput from './FieldInput.svelte';
  import Icon from './Icon.svelte';
  import Problem from './Problem.svelte';
  import type { Submission } from './submission.svelte';

  interface Props {
    field: ListField;
    rows: Values[];
    path: string;
    submission: Submission;
    onchange: (rows: Values[]) => void;
  }
  const { field, rows, path, submission, onchange }: Props = $props();

  const columns = $derived(field.fields.filter((column) => column.kind !== 'list'));
  const isOpen = $derived(field.table === 'open');

  const nameOf = (row: Values): unknown =>
    row[columns.find(({ kind }) => kind === 'text')?.key ?? ''];
  /** A row's default is the one of its name or, if it was renamed, the one that stood in its place. */
  const defaults = $derived(
    rows.map((row, index) => {
      const here = field.initial[index];
      const isFree = here && !rows.some((other) => nameOf(other) === nameOf(here));
      return (
        field.initial.find((initial) => nameOf(initial) === nameOf(row)) ?? (isFree ? here : null)
      );
    }),
  );
  const removed = $derived(field.initial.filter((row) => !defaults.includes(row)));
</script>

<div class="stack">
  <div class="scroll">
    <table aria-label={field.label}>
      <thead>
        <tr class="small muted">
          {#if isOpen}<th scope="col">Row</th>{/if}
          {#each columns as { key, kind, label } (key)}<th scope="col" class={kind}>
              {label}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, index (index)}
          {const initial = $derived(defaults[index])}
          <tr>
            {#if isOpen}<th scope="row" class="muted">
                {index + 1}{#if !initial}<p class="was small">new</p>{/if}
              </th>{/if}
            {#each columns as column (column.key)}
              <td>
                {#if isShown(column, row)}
                  <FieldInput
                    field={column}
                    cell="row {index + 1}"
                    value={row[column.key]}
                    problem={submission.about(`${path}.${index}.${column.key}`)}
                    onchange={(value) =>
                      onchange(rows.with(index, { ...row, [column.key]: value }))}
                  />
                  {#if initial && valueText(column, initial[column.key]) !== valueText(column, row[column.key])}
                    <p class="was small">was {valueText(column, initial[column.key])}</p>
                  {/if}
                {/if}
              </td>
            {/each}
            {#if isOpen}
              <td>
                <Button
                  look="quiet"
                  label="Remove row {index + 1}"
                  onclick={() => onchange(rows.toSpliced(index, 1))}
                >
                  <Icon svg={trashIcon} size={15} />
                </Button>
              </td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if removed.length > 0}<p class="was small">
      Removed: {listed(removed.map((row) => String(nameOf(row))))}
    </p>{/if}
  <Problem message={submission.about(path)} />
  {#if isOpen && rows.length < field.maxItems}
    <div>
      <Button compact onclick={() => onchange([...rows, initialValues(field.fields)])}>
        <Icon svg={plusIcon} size={14} /> Add a row
      </Button>
    </div>
  {/if}
</div>

<style>
  .stack {
    grid-column: 1 / -1;
    gap: 6px;
  }
  .scroll {
    overflow-x: auto;
  }
  table {
    border-spacing: 4px 0;
    overflow-wrap: normal;
  }
  th {
    font-weight: 500;
    text-align: left;
  }
  thead th {
    vertical-align: bottom;
  }
  .number,
  .dice {
    width: 62px;
    min-width: 56px;
  }
  .text,
  .one {
    min-width: 110px;
  }

  td {
    vertical-align: top;
  }

  td :global(:is(select, .text input)) {
    min-width: 100%;
    width: auto;
    max-width: 320px;
    field-sizing: content;
  }

  .was {
    margin-bottom: 4px;
    color: var(--gold);
  }
</style>
