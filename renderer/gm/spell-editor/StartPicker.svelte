<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { matching } from '../../ui/picker';
  import Picker from '../../ui/Picker.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { libraryOptions } from '../library/actions';
  import { request } from '../state/session.svelte';
  import type { Editing } from './editing.svelte';

  interface Props {
    editing: Editing;
    ondone: () => unknown;
  }
  const { editing, ondone }: Props = $props();

  const submission = new Submission(() => ondone());
  let typed = $state('');

  function copy(key: string): Promise<boolean> {
    return submission.run(async () => {
      const page = await request('libraryPage', { key });
      if (!page.ok) return page;
      const opened = await request('openSteps', { values: page.value.entry.values });
      if (opened.ok) editing.replaceAll(opened.value.steps);
      return opened;
    });
  }

  const items = $derived(
    matching(typed, libraryOptions('spell'), ({ label }) => label).map((spell) => ({
      ...spell,
      pick: () => copy(spell.id),
    })),
  );
</script>

<h3>Copy another spell’s steps</h3>
<p class="muted small">They take the place of these. Range, area and level stay as they are.</p>
<Picker
  bind:typed
  label="Spell to copy"
  placeholder="Type a few letters"
  {items}
  empty="The library has no such spell."
  problem={submission.refusal?.message}
/>
<div><Button compact onclick={ondone}>Keep these steps</Button></div>
