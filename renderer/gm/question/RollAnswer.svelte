<script lang="ts" module>
  import type { Entry } from '../../ui/dice-entry';

  /** Each screen draws the question anew, and a look at the library must not cost the GM typed dice. */
  let unsent: { questionId: string; question: object; entries: Entry[] } | null = null;
</script>

<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { sidesOf } from '../../../shared/kernel/dice/notation';
  import type { Response } from '../../../shared/kernel/engine/answers';
  import { TIE, type RollQuestion } from '../../../shared/kernel/model/question';
  import type { OpenQuestion } from '../../../shared/kernel/model/state';
  import { contestOdds } from '../../../shared/kernel/odds/rolls';
  import Button from '../../ui/Button.svelte';
  import OddsBars from '../../ui/odds/OddsBars.svelte';
  import type { Submission } from '../../ui/submission.svelte';
  import { blankEntry, entryToSend, isComplete, isTouched, typedFaces } from '../../ui/dice-entry';
  import RollEntry from './RollEntry.svelte';

  interface Props {
    questionId: string;
    question: RollQuestion;
    thrown: OpenQuestion['thrown'];
    submission: Submission;
    respond: (response: Response) => void;
    cancel: Snippet;
  }
  const { questionId, question, thrown, submission, respond, cancel }: Props = $props();

  /** Two boxes in a narrow column would push the name over to the next roll’s. */
  const hasPairs = $derived(
    question.rolls.some(({ dice, openEnded }) => openEnded || sidesOf(dice).length === 2),
  );

  function startingEntries(): Entry[] {
    return unsent?.questionId === questionId && unsent.question === question
      ? unsent.entries
      : question.rolls.map((roll, index) => blankEntry(roll, thrown[index]));
  }

  const entries = $state(untrack(startingEntries));
  unsent = untrack(() => ({ questionId, question, entries }));
  // A player's dice arrive, or are undone, while the GM may be typing the others.
  let shownThrown = untrack(() => thrown);
  $effect(() => {
    for (const [index, roll] of question.rolls.entries()) {
      if (String(thrown[index]) === String(shownThrown[index])) continue;
      entries[index] = blankEntry(roll, thrown[index]);
      if (thrown[index]) void leaveRoll(index);
    }
    shownThrown = thrown;
  });

  /** What the GM types next would otherwise join the player's die, and make a 12 of a 1. */
  async function leaveRoll(index: number): Promise<void> {
    const box = document.activeElement;
    if (!(box instanceof HTMLInputElement) || !list.children[index]?.contains(box)) return;
    await tick();
    const open = [...list.children]
      .filter((_, place) => !thrown[place])
      .flatMap((row) => [...row.querySelectorAll('input')]);
    const next = open.find(({ value }) => value === '') ?? box;
    next.focus();
    next.select();
  }

  let byHand = $state(false);
  let asTotals = $state(false);

  const canTotal = $derived(entries.length > 1 && !question.contest);
  const boxes = $derived(
    entries.length === 1
      ? 'both'
      : canTotal && (asTotals || (byHand && question.rolls.every(({ scale }) => !scale)))
        ? 'total'
        : 'faces',
  );

  const confirm = $derived.by(() => {
    if (entries.every(isComplete)) return 'Confirm';
    return entries.some(isTouched) ? 'Roll the rest' : 'Roll';
  });

  function submit(): void {
    unsent = null;
    respond({ rolls: entries.map(entryToSend), byHand });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    submit();
  }

  let list: HTMLElement;

  /** The next keys are the numbers, and not shortcuts. */
  async function switchBoxes(): Promise<void> {
    asTotals = !asTotals;
    await tick();
    list.querySelector('input')?.focus();
  }

  /** With a single roll, choosing its outcome is the whole answer. */
  function ondecided(): void {
    if (entries.length === 1) submit();
  }
</script>

<form class="stack" {onsubmit}>
  <ul bind:this={list} class={{ pairs: hasPairs }}>
    {#each question.rolls as roll, index (index)}
      {#if entries[index]}
        <RollEntry
          {roll}
          bind:entry={entries[index]}
          path="rolls.{index}"
          byHand={byHand && !question.contest}
          {boxes}
          contested={Boolean(question.contest)}
          {submission}
          {ondecided}
        />
      {/if}
    {/each}
  </ul>
  {#if question.contest}
    {const typed = $derived(
      question.rolls.map((roll, index) => (entries[index] ? typedFaces(roll, entries[index]) : [])),
    )}
    <OddsBars odds={contestOdds(question.rolls, question.contest, typed)} />
  {/if}
  {#if byHand && question.contest}
    <div class="cluster">
      <span class="muted">The {question.contest} is</span>
      {#each question.rolls as { rollerId, label } (rollerId)}
        <Button compact onclick={() => respond({ choice: rollerId ?? TIE })}>{label}</Button>
      {/each}
      <Button compact onclick={() => respond({ choice: TIE })}>A tie</Button>
    </div>
  {/if}
  <footer class="cluster">
    <Button type="submit" look="primary" keys="Enter">{confirm}</Button>
    <Button aria-expanded={byHand} onclick={() => (byHand = !byHand)}>Decide it myself</Button>
    {#if canTotal && !byHand}<Button onclick={switchBoxes}>
        Type {asTotals ? 'faces' : 'totals'}
      </Button>{/if}
    <span class="cancel">{@render cancel()}</span>
  </footer>
</form>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(190px, 100%), 1fr));
    gap: 10px 20px;
  }
  .pairs {
    grid-template-columns: repeat(auto-fit, minmax(min(270px, 100%), 1fr));
  }
  .cancel {
    margin-left: auto;
  }
</style>
