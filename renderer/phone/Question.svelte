<script lang="ts">
  import type { SeatQuestion } from '../../shared/app/contract/seat';
  import Sentence from '../ui/Sentence.svelte';
  import ChoiceForm from './ChoiceForm.svelte';
  import RollForm from './RollForm.svelte';

  interface Props {
    question: SeatQuestion;
  }
  const { question }: Props = $props();
</script>

<section aria-label="Question">
  <div aria-live="polite">
    <h2><Sentence text={question.title} /></h2>
    {#if question.hint}<p class="muted small"><Sentence text={question.hint} /></p>{/if}
  </div>
  {#if question.kind === 'roll'}<RollForm {question} />{:else}<ChoiceForm {question} />{/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
    max-height: 58dvh;
    padding: 10px 12px 12px;
    overflow-y: auto;
    border: 1px solid var(--gold);
    border-radius: var(--radius-large);
    animation: rise 0.25s ease-out;
  }

  h2 {
    font-size: 1.2rem;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 16px;
    }
  }
</style>
