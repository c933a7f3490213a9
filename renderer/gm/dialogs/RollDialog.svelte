<script lang="ts">
  import type { LogView } from '../../../shared/features/log/view';
  import { dice } from '../../../shared/kernel/forms/form';
  import Button from '../../ui/Button.svelte';
  import DialogForm from '../../ui/DialogForm.svelte';
  import Fields from '../../ui/Fields.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { send, session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';

  const SIDES = [4, 6, 8, 10, 12, 20, 100];
  const fields = [
    dice('Dice', { hint: 'Such as 3d6+2, 2d20kh1+8, or d100oe for an open-ended roll' })('formula'),
  ];
  const submission = new Submission(() => (result = session.view?.log[0]));
  let formula = $state('d20');
  let result = $state.raw<LogView>();

  function roll(typed: string): Promise<boolean> {
    formula = typed;
    return submission.run(() => send({ type: 'roll', formula }));
  }
</script>

<Modal title="Roll dice" onclose={ui.closeDialog}>
  <DialogForm
    confirm="Roll"
    problem={submission.apartFrom(['formula'])}
    onsubmit={() => roll(formula)}
  >
    <Fields
      columnWidth={240}
      {fields}
      values={{ formula }}
      {submission}
      onchange={(changed) => (formula = changed.formula as string)}
    />
    <div role="status">
      {#if result}
        <h2>{result.text}</h2>
        <p class="muted">{result.details[0]}</p>
      {/if}
    </div>
    {#snippet extras()}
      {#each SIDES as sides (sides)}<Button compact onclick={() => roll(`d${sides}`)}>
          d{sides}
        </Button>{/each}
    {/snippet}
  </DialogForm>
</Modal>
