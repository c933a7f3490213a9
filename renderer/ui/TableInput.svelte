<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { initialValues, isShown, type ListField, type Values } from '../../shared/forms/field';
  import Button from './Button.svelte';
  import FieldInput from './FieldInput.svelte';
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
          <tr>
            {#if isOpen}<th scope="row" class="muted">{index + 1}</th>{/if}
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
                  <Trash size={15} />
                </Button>
              </td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <Problem message={submission.about(path)} />
  {#if isOpen && rows.length < field.maxItems}
    <div>
      <Button compact onclick={() => onchange([...rows, initialValues(field.fields)])}>
        <Plus size={14} /> Add a row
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
    min-width: 136px;
  }
</style>
