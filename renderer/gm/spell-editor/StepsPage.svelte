<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { StepFormView } from '../../../shared/actions/editing/draft';
  import Button from '../../ui/Button.svelte';
  import Problem from '../../ui/Problem.svelte';
  import type { Submission } from '../../ui/submission.svelte';
  import { tabStops } from '../../ui/tab-stops';
  import type { Editing } from './editing.svelte';
  import StartPicker from './StartPicker.svelte';
  import StepOutline from './StepOutline.svelte';
  import StepPanel from './StepPanel.svelte';
  import StepPicker from './StepPicker.svelte';
  import StepsReading from './StepsReading.svelte';

  interface Props {
    editing: Editing;
    submission: Submission;
    onsave: () => unknown;
    onback: () => unknown;
  }
  const { editing, submission, onsave, onback }: Props = $props();

  let isCopying = $state(false);
  let outline: StepOutline;
  let pane: HTMLElement;

  async function focusPane(): Promise<void> {
    await tick();
    const stops = tabStops(pane);
    const field = stops.find((stop) => stop.matches('input, select, textarea'));
    if (field instanceof HTMLInputElement) field.select();
    if (field) field.focus();
    else await outline.focus();
  }

  function add(form: StepFormView): Promise<void> {
    editing.add(form);
    return focusPane();
  }

  function enter(): Promise<void> {
    isCopying = false;
    return focusPane();
  }

  function startCopying(): Promise<void> {
    isCopying = true;
    return focusPane();
  }

  function showOutline(): Promise<void> {
    isCopying = false;
    return outline.focus();
  }

  /** Enter in a step's field ends work on that step, and with Ctrl it saves the spell. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.defaultPrevented) return;
    const isInLine =
      event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (event.ctrlKey || event.metaKey) onsave();
    else if (isInLine && pane.contains(event.target)) void showOutline();
    else return;
    event.preventDefault();
  }

  onMount(() => void (editing.step ? outline.focus() : focusPane()));

  // A refusal was about the steps as they were.
  let refused: Editing['steps'] | undefined;
  $effect(() => {
    if (refused && refused !== editing.steps) submission.refusal = null;
    refused = editing.steps;
  });
</script>

<div class="stack page" role="presentation" {onkeydown}>
  <div class="panes">
    <StepOutline bind:this={outline} {editing} onenter={enter} onmove={() => (isCopying = false)} />
    <div class="stack pane" bind:this={pane}>
      {#if isCopying}
        <StartPicker {editing} ondone={showOutline} />
      {:else}
        {#key editing.key}
          {#if editing.step}
            <StepPanel {editing} step={editing.step} />
          {:else}
            <StepPicker {editing} onpick={add} />
          {/if}
        {/key}
      {/if}
    </div>
    <StepsReading {editing} />
  </div>
  <footer class="cluster">
    <Button look="primary" onclick={onsave}>Save</Button>
    <Button onclick={onback}>Back to the spell</Button>
    <div class="grow"><Problem message={submission.refusal?.message} /></div>
    <Button look="quiet" onclick={startCopying}>Copy another spell’s steps</Button>
  </footer>
</div>

<style>
  .page {
    flex: 1;
    min-height: 0;
  }
  .panes {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 4fr 6fr 3fr;
    gap: 16px;
    min-height: 0;
  }
  .pane {
    --picker-height: 66vh;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
</style>
