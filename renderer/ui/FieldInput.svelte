<script lang="ts">
  import type { Json, Option, SimpleField } from '../../shared/kernel/forms/field';
  import Button from './Button.svelte';
  import Problem from './Problem.svelte';

  interface Props {
    field: SimpleField;
    value: Json | undefined;
    problem: string | null;
    /** In a table, whose header stands in for the caption. The text names the row. */
    cell?: string | undefined;
    onchange: (value: Json) => void;
  }
  const { field, value, problem, cell, onchange }: Props = $props();

  const LONG_LINE = 900;
  const LONG_TEXT = 1000;
  const id = $props.id();
  const chosen = $derived(Array.isArray(value) ? value : []);
  const described = $derived({
    id,
    'aria-invalid': problem !== null,
    'aria-describedby': `${id}-about`,
    'aria-label': cell && `${field.label}, ${cell}`,
  });
  const text = $derived(
    typeof value === 'string' || typeof value === 'number' ? String(value) : '',
  );
  const isLine = $derived(field.kind === 'text' && field.maxLength >= LONG_LINE);
  const isLong = $derived(field.kind === 'text' && field.maxLength >= LONG_TEXT);

  const groups = $derived(
    field.kind === 'many' ? [...new Set(field.options.flatMap(({ group }) => group ?? []))] : [],
  );

  /** Ticks a whole group or, if all of it is ticked, clears it. */
  function toggleGroup(options: readonly Option[], name: string): void {
    const ids = options.filter(({ group }) => group === name).map(({ id }) => id);
    const others = chosen.filter((other) => !ids.includes(String(other)));
    onchange(others.length + ids.length === chosen.length ? others : [...others, ...ids]);
  }

  function type(event: { currentTarget: { value: string } }): void {
    onchange(event.currentTarget.value);
  }
</script>

<div class={['field', field.kind, { long: isLine }]}>
  {#if field.kind === 'toggle'}
    <label class="tick">
      <input
        type="checkbox"
        {...described}
        checked={value === true}
        onchange={(event) => onchange(event.currentTarget.checked)}
      />
      {#if !cell}{field.label}{/if}
    </label>
  {:else if field.kind === 'many'}
    <fieldset>
      <legend>{field.label}</legend>
      <div class="cluster options">
        {#each field.options as option (option.id)}
          {const isChosen = $derived(chosen.includes(option.id))}
          <label class={['tick pill', { chosen: isChosen }]}>
            <input
              type="checkbox"
              aria-label={option.label}
              checked={isChosen}
              onchange={() =>
                onchange(
                  isChosen ? chosen.filter((other) => other !== option.id) : [...chosen, option.id],
                )}
            />
            <span class="clipped">{option.label}</span>
            {#if option.detail}<span class="muted small" aria-hidden="true">
                {option.detail}
              </span>{/if}
          </label>
        {:else}
          <span class="muted">There are none to choose from.</span>
        {/each}
      </div>
      {#if groups.length > 0 && field.options.length > 1}
        {const options = $derived(field.options)}
        <div class="cluster groups">
          {#each groups as name (name)}<Button compact onclick={() => toggleGroup(options, name)}>
              {name}
            </Button>{/each}
        </div>
      {/if}
    </fieldset>
  {:else}
    {#if !cell}<label class="caption" for={id}>{field.label}</label>{/if}
    {#if field.kind === 'text' && field.locked}<span class="locked">
        {text}
      </span>{:else if field.kind === 'one'}
      <select {...described} value={text} onchange={type}>
        {#each field.options as option (option.id)}<option value={option.id}>
            {option.label}
          </option>{/each}
      </select>
    {:else if isLong}
      <textarea {...described} rows="3" value={text} oninput={type}></textarea>
    {:else}
      <input
        {...described}
        inputmode={field.kind === 'number' ? 'numeric' : 'text'}
        value={text}
        oninput={type}
      />
    {/if}
  {/if}
  <div id="{id}-about" class="about">
    <Problem message={problem} />
    {#if field.hint && !problem && !cell}<p class="muted small">{field.hint}</p>{/if}
  </div>
</div>

<style>
  .field {
    /* Caption, control and hint each line up with those of the fields beside it. */
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    align-items: start;
  }
  .field > * {
    grid-row: 2;
  }
  .field > .caption {
    grid-row: 1;
    align-self: end;
    margin-bottom: 3px;
  }
  .field > .about {
    grid-row: 3;
    margin-top: 3px;
  }
  .text,
  .one,
  .toggle {
    grid-column: span 2;
  }
  .many,
  .long {
    grid-column: 1 / -1;
  }
  .toggle .tick {
    min-height: 34px;
  }
  .locked {
    padding-block: 7px;
  }
  .caption,
  legend {
    font-size: 0.87rem;
    font-weight: 500;
  }
  .options {
    max-height: 150px;
    margin-top: 4px;
    overflow-y: auto;
  }
  .groups {
    margin-top: 6px;
  }

  .tick {
    display: flex;
    align-items: center;
    gap: 7px;
    cursor: pointer;
  }
  .pill {
    padding: 5px 11px 5px 8px;
    border: 1px solid var(--line);
    border-radius: 99px;
    background: var(--raised);
  }
  .chosen {
    border-color: var(--gold);
    background: var(--gold-soft);
  }
</style>
