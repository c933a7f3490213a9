<script lang="ts">
  import { untrack } from 'svelte';
  import type { SeatForm, SeatOffer } from '../../shared/app/contract/seat';
  import type { Field, Values } from '../../shared/kernel/forms/field';
  import Button from '../ui/Button.svelte';
  import Fields from '../ui/Fields.svelte';
  import Problem from '../ui/Problem.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { Submission } from '../ui/submission.svelte';
  import Drawer from './Drawer.svelte';
  import { line } from './line.svelte';

  interface Props {
    offer: SeatOffer;
    onclose: () => void;
  }
  const { offer, onclose }: Props = $props();

  const VERBS: Partial<Record<SeatOffer['kind'], string>> = {
    spell: 'Cast',
    attack: 'Attack',
    ability: 'Use',
  };
  /** The quickest that the form is asked for again while it is being filled in. */
  const PAUSE_MILLISECONDS = 150;

  const submission = new Submission(() => onclose());
  let values = $state.raw<Values>({});
  let form = $state.raw<SeatForm | null>(null);

  /** In a fight, all but the lists to pick from is folded away. */
  function folded(field: Field): Field {
    const isPlain = !(offer.kind in VERBS) || field.kind === 'many' || field.section;
    const isMain = field.kind === 'one' && (form?.fields.indexOf(field) ?? 0) < 2;
    return isPlain || isMain ? field : { ...field, section: 'Options' };
  }
  const fields = $derived(form?.fields.map(folded) ?? []);

  // With each change at the table too, since that may bring a target or take one away.
  $effect(() => {
    const [typed, isFirst] = [values, line.view && untrack(() => form === null)];
    const timer = setTimeout(
      async () => {
        const result = await line.form(offer, typed);
        if (result.ok) form = result.value;
      },
      isFirst ? 0 : PAUSE_MILLISECONDS,
    );
    return () => clearTimeout(timer);
  });

  function confirm(): void {
    void submission.run(() =>
      line.play({ type: 'act', id: offer.actorId, offerId: offer.id, values }),
    );
  }
</script>

<Drawer title={offer.label} {onclose}>
  {#if offer.detail}<p class="muted small"><Sentence text={offer.detail} /></p>{/if}
  {#if fields.length > 0}
    <Fields
      {fields}
      {values}
      {submission}
      columnWidth={145}
      onchange={(changed) => (values = changed)}
    />
  {/if}
  {#snippet upshot()}
    <div role="status">
      {#each form?.lines ?? [] as text, index (index)}<p class={{ 'muted small': index > 0 }}>
          {text}
        </p>{/each}
    </div>
    <Problem message={submission.apartFrom(fields.map(({ key }) => key))} />
  {/snippet}
  {#snippet footer()}
    <Button look="primary" once disabled={!form} onclick={confirm}>
      {VERBS[offer.kind] ?? 'Confirm'}
    </Button>
  {/snippet}
</Drawer>
