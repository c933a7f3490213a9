<script lang="ts">
  import { rollText } from '../../../shared/kernel/dice/describe';
  import { sidesOf } from '../../../shared/kernel/dice/notation';
  import type { Roll } from '../../../shared/kernel/dice/roll';
  import { oddsOf } from '../../../shared/kernel/odds/rolls';
  import Button from '../../ui/Button.svelte';
  import OddsBars from '../../ui/odds/OddsBars.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import type { Submission } from '../../ui/submission.svelte';
  import AmountSpread from './AmountSpread.svelte';
  import { typedFaces, withFace, type Entry } from '../../ui/dice-entry';
  import TableRows from './TableRows.svelte';

  interface Props {
    roll: Roll;
    entry: Entry;
    path: string;
    byHand: boolean;
    /** Which boxes it shows. Tab must lead from die to die when there are several rolls. */
    boxes: 'both' | 'faces' | 'total';
    /** The roll is compared with others, and the question shows how that stands. */
    contested: boolean;
    submission: Submission;
    ondecided: () => void;
  }
  let {
    roll,
    entry = $bindable(),
    path,
    byHand,
    boxes,
    contested,
    submission,
    ondecided,
  }: Props = $props();

  /** Past this many dice, nobody types them one by one. */
  const MOST_BOXES = 24;
  const sides = $derived(roll.openEnded ? entry.faces.map(() => 100) : sidesOf(roll.dice));
  const typed = $derived(typedFaces(roll, entry));
  const hasBoth = $derived(
    boxes === 'both' && (!roll.scale || roll.modifiers.some(({ value }) => value !== 0)),
  );
  const isHandful = $derived(hasBoth && !roll.scale && sides.length > 1);
  const problem = $derived(
    `${submission.refusal?.field}.`.startsWith(`${path}.`) ? submission.refusal?.message : null,
  );

  /** An outcome that no dice lead to, such as a dodge, is always on offer. */
  const choices = $derived(
    (roll.scale?.outcomes ?? []).filter(
      ({ id, from }) =>
        byHand ||
        (from === undefined && !roll.scale?.overrides.some(({ outcome }) => outcome === id)),
    ),
  );

  /** Space moves on to the next die. So does Enter after a face that opens the roll. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const isLast = event.currentTarget.nextElementSibling === null;
    const isOpened =
      event.key === 'Enter' && roll.openEnded && !isLast && event.currentTarget.value !== '';
    if (event.key !== ' ' && !isOpened) return;
    event.preventDefault();
    const boxes = [...(event.currentTarget.form?.querySelectorAll<HTMLInputElement>('.die') ?? [])];
    boxes[boxes.indexOf(event.currentTarget) + 1]?.focus();
  }

  function decide(outcome: string): void {
    entry.outcome = entry.outcome === outcome ? null : outcome;
    ondecided();
  }
</script>

{#snippet total()}
  <input
    class="total"
    inputmode="numeric"
    placeholder="Total"
    aria-label="{roll.label}: total"
    aria-invalid={submission.about(`${path}.total`) !== null}
    bind:value={entry.total}
  />
{/snippet}

{#snippet faces()}
  {#each sides as most, die (die)}
    <input
      class="die"
      inputmode="numeric"
      placeholder="d{most}"
      aria-label="{roll.label}: d{most}{sides.length > 1 ? `, die ${die + 1}` : ''}"
      aria-invalid={submission.about(`${path}.faces.${die}`) !== null}
      value={entry.faces[die]}
      oninput={({ currentTarget }) =>
        (entry.faces = withFace(roll, entry.faces, die, currentTarget.value))}
      {onkeydown}
    />
  {/each}
{/snippet}

<li class={{ whole: isHandful || sides.length > 2 || roll.scale?.isTable }}>
  <div class="line">
    <div class="boxes">
      {#if isHandful || boxes === 'total'}{@render total()}{:else}{@render faces()}{/if}
    </div>
    <div class="grow">
      <b><Sentence text={roll.label} /></b>
      <p class="muted">
        {rollText(roll)}{#if roll.scale?.target && !roll.scale.isTable}&ensp;·&ensp;{roll.scale
            .target}{/if}
      </p>
      {#if roll.note}<p class="note small">{roll.note}</p>{/if}
    </div>
    {#if hasBoth && !isHandful}{@render total()}{/if}
  </div>
  {#if isHandful && sides.length <= MOST_BOXES}
    <div class="boxes handful"><span class="muted small">or the faces</span>{@render faces()}</div>
  {/if}
  <Problem message={problem} />
  {#if choices.length > 0}
    <div class="cluster">
      {#each choices as { id, label } (id)}
        <Button
          compact
          look={entry.outcome === id ? 'primary' : 'plain'}
          onclick={() => decide(id)}
        >
          {label}
        </Button>
      {/each}
    </div>
  {:else if byHand && hasBoth && !roll.scale}
    <p class="note small">Type any total, even one that the dice could not show.</p>
  {/if}
  {#if roll.scale?.isTable}
    <TableRows {roll} odds={oddsOf(roll, typed)} />
  {:else if roll.scale}
    <OddsBars odds={oddsOf(roll, typed)} />
  {:else if !contested && entry.total === ''}
    <AmountSpread {roll} {typed} charted={hasBoth} />
  {/if}
</li>

<style>
  li {
    display: grid;
    align-content: start;
    gap: 7px;
  }
  .whole {
    grid-column: 1 / -1;
  }
  .line,
  .boxes {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .boxes {
    flex: none;
    flex-wrap: wrap;
    gap: 6px;
    max-width: 60%;
  }
  input.die,
  input.total {
    flex: none;
    width: 62px;
    height: 44px;
    padding: 0;
    font-size: 1.35rem;
    font-weight: 500;
    text-align: center;
  }
  input::placeholder {
    font-size: 1rem;
    font-weight: 400;
  }
  .line > input.total {
    width: 50px;
    height: 34px;
    border-style: dashed;
    font-size: 1rem;
  }
  .line > input.total::placeholder {
    font-size: 0.87rem;
  }
  .handful {
    max-width: none;
  }
  .handful input.die {
    width: 38px;
    height: 34px;
    font-size: 1rem;
  }
  .note {
    color: var(--gold);
  }
</style>
