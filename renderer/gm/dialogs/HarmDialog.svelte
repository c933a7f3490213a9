<script lang="ts">
  import { untrack } from 'svelte';
  import type { ChosenShare } from '../../../shared/app/contract/commands';
  import type { RulesetView } from '../../../shared/app/contract/views';
  import type { Values } from '../../../shared/kernel/forms/field';
  import {
    dice,
    form,
    labelled,
    one,
    optionalWhole,
    toggle,
  } from '../../../shared/kernel/forms/form';
  import type { HarmKind } from '../../../shared/kernel/model/combatant';
  import DialogForm from '../../ui/DialogForm.svelte';
  import Fields from '../../ui/Fields.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { send } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import TargetShares from './TargetShares.svelte';

  interface Props {
    ruleset: RulesetView;
    healing: boolean;
  }
  const { ruleset, healing }: Props = $props();

  const kinds: Partial<Record<HarmKind, string>> = untrack(() =>
    healing
      ? { healing: 'Healing', temporary: 'Temporary hit points' }
      : { damage: 'Damage', nonlethal: 'Nonlethal damage' },
  );
  const amountFields = $derived(
    form<Values>({
      amount: dice('Amount', {
        hint: healing || ruleset.damageWords.length === 0 ? '7, or 2d6+3' : '7, 2d6+3 or 12 fire',
      }),
      kind: one('Kind', labelled(kinds as Record<HarmKind, string>)),
      ...Object.fromEntries(
        (healing ? [] : ruleset.damageTraits).map(({ id, label }) => [id, toggle(label)]),
      ),
    }).fields,
  );
  const saveFields = $derived(
    form({
      dc: optionalWhole('DC', [0, 999]),
      id: one('Save', ruleset.saves),
      share: one('A save', labelled({ half: 'Halves it', none: 'Avoids it' })),
    }).fields,
  );

  const submission = new Submission(ui.closeDialog);
  let values = $state.raw<Values>({ amount: '', kind: Object.keys(kinds)[0] ?? '' });
  let save = $state.raw<Values>(
    untrack(() => ({ id: ruleset.saves[0]?.id ?? '', dc: '', share: 'half' })),
  );
  let targets = $state(
    ui.selection
      .filter(({ kind }) => kind === 'creature')
      .map(({ id }) => ({ id, share: 'full' as ChosenShare })),
  );
  const anySave = $derived(targets.some(({ share }) => share === 'save'));

  function submit(): Promise<boolean> {
    const { amount, kind } = values as { amount: string; kind: HarmKind };
    const traits = ruleset.damageTraits.map(({ id }) => id).filter((id) => values[id]);
    const saving = anySave
      ? { save: save as { id: string; dc: string; share: 'half' | 'none' } }
      : {};
    return submission.run(() => send({ type: 'harm', amount, kind, traits, targets, ...saving }));
  }
</script>

<Modal title={healing ? 'Heal' : 'Damage'} onclose={ui.closeDialog}>
  <DialogForm confirm="Apply" problem={submission.apartFrom(['amount', 'save'])} onsubmit={submit}>
    <Fields
      columnWidth={95}
      fields={amountFields}
      {values}
      {submission}
      onchange={(changed) => (values = changed)}
    />
    <TargetShares bind:targets canSave={!healing} />
    {#if anySave}
      <Fields
        columnWidth={90}
        fields={saveFields}
        values={save}
        path="save."
        {submission}
        onchange={(changed) => (save = changed)}
      />
    {/if}
  </DialogForm>
</Modal>
