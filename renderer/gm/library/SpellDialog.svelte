<script lang="ts">
  import Modal from '../../ui/Modal.svelte';
  import { matching } from '../../ui/picker';
  import Picker from '../../ui/Picker.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import type { Dialog } from '../state/dialog';
  import { request } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import { libraryOptions } from './actions';

  const { name, to }: Extract<Dialog, { type: 'spells' }> = $props();

  const spells = $derived(libraryOptions('spell'));
  const submission = new Submission();
  let typed = $state('');
  let added = $state<string[]>([]);

  async function give(key: string, spell: string): Promise<void> {
    if (await submission.run(() => request('giveSpell', { key, to })))
      [typed, added] = ['', [...added, spell]];
  }

  const items = $derived(
    matching(typed, spells, ({ label }) => label).map((spell) => ({
      ...spell,
      pick: () => give(spell.id, spell.label),
    })),
  );
</script>

<Modal
  title="Spells for {name}"
  subtitle="Enter adds one and waits for the next. Esc ends."
  onclose={ui.closeDialog}
>
  <Picker
    bind:typed
    label="Spell"
    placeholder="Type a few letters"
    {items}
    empty="The library has no such spell. Import it, or write it with Add a spell."
    problem={submission.refusal?.message}
  />
  <p class="muted small" role="status">{added.length > 0 ? `Added: ${added.join(', ')}` : ''}</p>
</Modal>
