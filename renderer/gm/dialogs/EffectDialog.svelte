<script lang="ts">
  import type { RulesetView } from '../../../shared/app/contract/views';
  import type { Field, Values } from '../../../shared/kernel/forms/field';
  import { capitalised, listed } from '../../../shared/kernel/text';
  import Fields from '../../ui/Fields.svelte';
  import Modal from '../../ui/Modal.svelte';
  import Picker from '../../ui/Picker.svelte';
  import type { PickerItem } from '../../ui/picker';
  import { Submission } from '../../ui/submission.svelte';
  import { completions, readEffect, readRecurring } from '../actions/phrases';
  import { request, send } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';

  interface Props {
    ruleset: RulesetView;
  }
  const { ruleset }: Props = $props();

  const { ids, selection } = ui;
  const submission = new Submission(ui.closeDialog);
  let typed = $state('');
  let fields = $state.raw<Field[]>([]);
  let values = $state.raw<Values>({});

  void request('effectFields', {}).then((result) => {
    if (result.ok) fields = result.value.filter(({ key }) => key !== 'name');
  });

  const { name, timing } = $derived(readEffect(typed));

  const recurring = $derived(readRecurring(typed, ruleset.damageWords, ruleset.conditions));

  function item(id: string, effectName: string, detail: string | undefined): PickerItem {
    const command = {
      type: 'addEffect',
      ids,
      values: { ...values, ...timing, name: effectName },
    } as const;
    const length =
      typeof timing.length === 'string'
        ? `, ${timing.length} ${(timing.unit as string | undefined) ?? (values.unit as string | undefined) ?? 'rounds'}`
        : '';
    return {
      id,
      label: (effectName || 'Your own effect') + length,
      detail,
      pick: () => submission.run(() => send(command)),
    };
  }

  const items = $derived.by(() => {
    const known = completions(name, ruleset.conditions).map(({ id, label, detail }) =>
      item(id, label, detail),
    );
    const own = item('own', capitalised(name), name ? 'As free text' : 'Type any name');
    if (recurring) {
      const command = {
        type: 'addEffect',
        ids,
        values: { ...values, ...recurring.values },
      } as const;
      return [
        {
          id: 'recurring',
          label: recurring.words,
          pick: () => submission.run(() => send(command)),
        },
        ...known,
      ];
    }
    return name ? [...known, own] : [own, ...known];
  });
</script>

<Modal
  title="Condition or effect"
  subtitle="On {listed(selection.map((row) => row.name))}"
  onclose={ui.closeDialog}
>
  <Picker
    bind:typed
    label="Condition or effect"
    placeholder="“pro 3” is prone for 3 rounds; “bleed 3” is 3 each turn"
    {items}
    problem={submission.apartFrom(fields.map(({ key }) => key))}
  >
    <Fields
      {fields}
      values={{ ...values, ...(recurring?.values ?? timing) }}
      {submission}
      onchange={(changed) => (values = changed)}
    />
  </Picker>
</Modal>
