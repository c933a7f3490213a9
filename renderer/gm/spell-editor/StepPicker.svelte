<script lang="ts">
  import type { StepFormView } from '../../../shared/actions/editing/draft';
  import { matching } from '../../ui/picker';
  import Picker from '../../ui/Picker.svelte';
  import type { Editing } from './editing.svelte';

  interface Props {
    editing: Editing;
    onpick: (form: StepFormView) => unknown;
  }
  const { editing, onpick }: Props = $props();

  let typed = $state('');
  const items = $derived(
    matching(typed, editing.view.forms, ({ label }) => label).map((form) => {
      const { id, label, detail } = form;
      return { id, label, detail, pick: () => onpick(form) };
    }),
  );
</script>

<h3>{editing.rows.find(({ key }) => key === editing.key)?.label}</h3>
<Picker
  bind:typed
  label="Kind of step"
  placeholder="Type a few letters, or pick one"
  {items}
  empty="This game has no such step. “Left to the GM” can say anything."
/>
