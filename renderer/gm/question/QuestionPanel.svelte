<script lang="ts">
  import bookOpenIcon from 'lucide-static/icons/book-open.svg?raw';
  import type { CampaignView } from '../../../shared/app/contract/views';
  import type { Response } from '../../../shared/kernel/engine/answers';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { isField } from '../../ui/text-box';
  import { run } from '../actions/perform';
  import OnThePhones from '../phones/OnThePhones.svelte';
  import { send, session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import ChoiceAnswer from './ChoiceAnswer.svelte';
  import DirectionGrid from './DirectionGrid.svelte';
  import RollAnswer from './RollAnswer.svelte';

  interface Props {
    open: NonNullable<CampaignView['question']>;
  }
  const { open }: Props = $props();

  const { question } = $derived(open);
  const submission = new Submission();
  const nudgesBefore = ui.nudges;
  const nudges = $derived(ui.nudges - nudgesBefore);
  const fieldKeys = $derived(
    question.kind === 'choice' ? question.fields.map(({ key }) => key) : ['rolls'],
  );
  let panel: HTMLElement;

  function readRule(): void {
    ui.ruleSearch = session.ruleset?.reference.find(({ id }) => id === question.rule)?.title ?? '';
    ui.screen = 'rules';
  }

  function respond(response: Response): void {
    void submission.run(() => send({ type: 'answer', questionId: open.id, ...response }));
  }

  $effect(() => {
    if (ui.dialog) return;
    if (nudges > 0)
      panel.animate({ boxShadow: ['0 0 0 6px var(--gold)', '0 0 0 0 transparent'] }, 600);
    const box = panel.querySelector<HTMLInputElement>('input:placeholder-shown, form > div input');
    const first = box ?? panel.querySelector<HTMLElement>('[type=submit]');
    first?.focus({ preventScroll: true });
    box?.select();
    // From the top, so that as much of the duel as fits stays in view above it.
    panel.parentElement?.scrollTo(0, 0);
    panel.scrollIntoView({ block: 'nearest' });
  });

  // Without the map, a duel may come above the question again.
  $effect(() => {
    if (!ui.showsMap) panel.scrollIntoView({ block: 'nearest' });
  });

  /** Enter answers from anywhere that it would otherwise do nothing of use. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || ui.dialog || !(event.target instanceof Element)) return;
    const control = event.target.closest(
      'button:not([data-combatant] [aria-pressed]), input, summary, textarea',
    );
    if (control || (isField(event.target) && !panel.contains(event.target))) return;
    event.preventDefault();
    panel.querySelector<HTMLElement>('[type=submit]')?.click();
  }

  /** A letter in a box for a number was meant as a key, and those do not act from a field. */
  function catchLetter(event: KeyboardEvent): void {
    const { key, target, ctrlKey, metaKey } = event;
    const isNumberBox = target instanceof HTMLInputElement && target.inputMode === 'numeric';
    if (!isNumberBox || ctrlKey || metaKey || !/^[\p{L}?]$/u.test(key)) return;
    event.preventDefault();
    ui.pointAtQuestion();
  }
</script>

<svelte:window {onkeydown} />

{#snippet cancel()}
  <Button look="quiet" onclick={() => run({ type: 'cancel', questionId: open.id })}>
    {question.cancelLabel ?? 'Cancel'}
  </Button>
{/snippet}

<section
  class="card stack"
  aria-label="Question"
  data-passes-undo
  onkeydowncapture={catchLetter}
  bind:this={panel}
>
  <header aria-live="polite">
    <div class="cluster grow heading">
      <h2><Sentence text={question.title} /></h2>
      {#if question.hint}<p class="muted hint"><Sentence text={question.hint} /></p>{/if}
    </div>
    <Button look="quiet" compact label="Read the rule" onclick={readRule}>
      <Icon svg={bookOpenIcon} size={16} />
    </Button>
  </header>
  {#if question.kind === 'choice' && question.mapped}<p class="small">
      <b>From the map.</b>
      {question.mapped.text}.
    </p>{/if}
  {#if question.grid}<DirectionGrid {...question.grid} />{/if}
  {#if question.kind === 'roll'}
    <RollAnswer
      questionId={open.id}
      {question}
      thrown={open.thrown}
      {submission}
      {respond}
      {cancel}
    />
  {:else}
    <ChoiceAnswer {question} {submission} {respond} {cancel} />
  {/if}
  <OnThePhones {open} />
  <Problem message={submission.apartFrom(fieldKeys)} />
  {#if nudges > 0}<p class="nudge small" role="alert">
      Answer or cancel this first. Undo works too, and Esc leaves the box so that other keys do.
    </p>{/if}
</section>

<style>
  section {
    border-color: var(--gold);
    scroll-margin: 14px;
  }
  header {
    display: flex;
    align-items: start;
    gap: 8px;
  }
  .heading {
    gap: 2px 12px;
    min-height: 28px;
  }
  .hint {
    flex: 1 1 140px;
  }
  .nudge {
    color: var(--gold);
  }
</style>
