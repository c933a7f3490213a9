<script lang="ts">
  import dicesIcon from 'lucide-static/icons/dices.svg?raw';
  import { untrack } from 'svelte';
  import type { SeatQuestion } from '../../shared/app/contract/seat';
  import { rollText } from '../../shared/kernel/dice/describe';
  import { sidesOf } from '../../shared/kernel/dice/notation';
  import Button from '../ui/Button.svelte';
  import { blankEntry, isTouched, withFace } from '../ui/dice-entry';
  import Icon from '../ui/Icon.svelte';
  import Problem from '../ui/Problem.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { line } from './line.svelte';

  interface Props {
    question: SeatQuestion & { kind: 'roll' };
  }
  const { question }: Props = $props();

  /** Past this many dice, a total is quicker than their faces. */
  const FEW_DICE = 2;
  const entries = $state(untrack(() => question.rolls.map((roll) => blankEntry(roll, null))));
  const submission = new Submission();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const rolls = entries.map(({ faces, total }) => ({ faces: [...faces], total }));
    const id = line.view?.character.id ?? '';
    void submission.run(() => line.play({ type: 'rollFor', questionId: question.id, id, rolls }));
  }
</script>

<form {onsubmit}>
  {#each question.rolls as roll, index (index)}
    {const entry = $derived(entries[index])}
    {#if entry}
      {const sides = $derived(roll.openEnded ? entry.faces.map(() => 100) : sidesOf(roll.dice))}
      <div class="roll">
        <p>
          <b><Sentence text={roll.label} /></b>
          <span class="muted small">
            {[rollText(roll), roll.scale?.target, roll.note].filter(Boolean).join(' · ')}
          </span>
        </p>
        {#if roll.takesTotal && sides.length > FEW_DICE}
          <input
            class="total"
            inputmode="numeric"
            placeholder="Total"
            aria-label="{roll.label}: total"
            aria-invalid={submission.about(`rolls.${index}.total`) !== null}
            bind:value={entry.total}
          />
        {:else}
          {#each sides as most, die (die)}
            <input
              inputmode="numeric"
              placeholder="d{most}"
              aria-label="{roll.label}: d{most}{sides.length > 1 ? `, die ${die + 1}` : ''}"
              aria-invalid={submission.about(`rolls.${index}.faces.${die}`) !== null}
              value={entry.faces[die]}
              oninput={({ currentTarget }) =>
                (entry.faces = withFace(roll, entry.faces, die, currentTarget.value))}
            />
          {/each}
        {/if}
      </div>
    {/if}
  {/each}
  <Problem message={submission.refusal?.field && submission.refusal.message} />
  <Button type="submit" look="primary" once><Icon svg={dicesIcon} size={20} />Roll</Button>
  <p class="muted help">
    {entries.some(isTouched)
      ? 'What you have typed counts. Any blank die is rolled.'
      : 'Or roll real dice, and type them in first.'}
  </p>
</form>

<style>
  form {
    display: grid;
    gap: 8px;
  }

  .roll {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 6px;
  }

  .roll p {
    display: grid;
    flex: 1 1 130px;
  }

  .roll input {
    width: 64px;
    padding: 0;
    font-size: 1.3rem;
    font-weight: 550;
    text-align: center;
  }

  .roll .total {
    width: 90px;
  }

  input::placeholder {
    font-size: 1rem;
    font-weight: 400;
  }

  form > :global(button) {
    height: 52px;
    font-size: 1.15rem;
  }

  .help {
    margin-block: -3px -5px;
    font-size: 0.8rem;
    text-align: center;
  }
</style>
