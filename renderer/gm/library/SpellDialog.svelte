<script lang="ts">
  import { spellNameReader } from '../../../shared/features/library/spell-names';
  import type { GivenSpells, SpellListView } from '../../../shared/features/library/views';
  import { MAX_NAME } from '../../../shared/kernel/forms/form';
  import { counted } from '../../../shared/kernel/text';
  import Button from '../../ui/Button.svelte';
  import Modal from '../../ui/Modal.svelte';
  import { matching, type PickerItem } from '../../ui/picker';
  import Picker from '../../ui/Picker.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import type { Dialog } from '../state/dialog';
  import { request } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import { libraryOptions } from './actions';
  import SpellTicks from './SpellTicks.svelte';

  const { name, to }: Extract<Dialog, { type: 'spells' }> = $props();

  const MOST_NAMED = 12;

  const spells = $derived(libraryOptions('spell'));
  const readNames = $derived(spellNameReader(spells));
  const submission = new Submission();
  let typed = $state('');
  let given = $state.raw<GivenSpells>({ added: [], skipped: [] });
  /** While it is there, the dialog is a list to tick. */
  let list = $state.raw<SpellListView | null>(null);

  const named = $derived(readNames(typed));

  function few(names: string[]): string {
    const more = names.length - MOST_NAMED;
    return names.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
  }

  /** The newest come first, so that a long list never hides them. */
  function note({ added, skipped }: GivenSpells): void {
    given = { added: [...added, ...given.added], skipped };
  }

  async function giveOne(key: string, spell: string): Promise<void> {
    if (!(await submission.run(() => request('giveSpell', { key, to })))) return;
    typed = '';
    note({ added: [spell], skipped: [] });
  }

  function giveAll(keys: string[]): Promise<boolean> {
    return submission.run(async () => {
      const result = await request('giveSpells', { keys, to });
      if (result.ok) note(result.value);
      return result;
    });
  }

  /** The text stays while it has a name to mend. Giving it again skips what was added. */
  async function giveNamed(): Promise<void> {
    const { found, missing } = named;
    if ((await giveAll(found.map(({ id }) => id))) && missing.length === 0) typed = '';
  }

  async function giveTicked(keys: string[]): Promise<void> {
    if (await giveAll(keys)) list = null;
  }

  function showList(): void {
    void submission.run(async () => {
      const result = await request('spellList', { to });
      if (result.ok) list = result.value;
      return result;
    });
  }

  function showNames(): void {
    [list, submission.refusal] = [null, null];
  }

  /** A box of one line would turn the line breaks into spaces, and run the names together. */
  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain').trim() ?? '';
    if (!/[\n\r\t]/.test(text)) return;
    event.preventDefault();
    document.execCommand('insertText', false, text.replace(/[\n\r\t]+/g, '; '));
  }

  const matches = $derived(
    (typed.length > MAX_NAME ? [] : matching(typed, spells, ({ label }) => label)).map(
      (spell): PickerItem => ({ ...spell, pick: () => giveOne(spell.id, spell.label) }),
    ),
  );
  /** A few letters of one name are a search, also where they have a comma in them. */
  const isList = $derived(
    matches.length === 0
      ? named.found.length > 0 || named.missing.length > 1
      : named.found.length > 1,
  );
  const items = $derived.by((): PickerItem[] => {
    const labels = named.found.map(({ label }) => label);
    if (!isList || labels.length === 0) return matches;
    const label = `Add ${counted(labels.length, 'spell')}`;
    return [{ id: 'all', label, detail: few(labels), pick: giveNamed }, ...matches];
  });
  const notFound = $derived(
    isList && named.missing.length > 0 ? `Not in the library: ${named.missing.join('; ')}` : null,
  );
  const status = $derived(
    [
      given.added.length > 0 && `Added: ${few(given.added)}`,
      given.skipped.length > 0 && `On the sheet already: ${few(given.skipped)}`,
    ]
      .filter(Boolean)
      .join('. '),
  );
</script>

<Modal
  title="Spells for {name}"
  subtitle={list
    ? 'Space ticks, and Enter adds all that are ticked. Esc ends.'
    : 'Enter adds one, or a pasted list, and waits for the next. Esc ends.'}
  onclose={ui.closeDialog}
>
  {#if list}
    <SpellTicks
      {list}
      problem={submission.refusal?.message ?? null}
      ongive={giveTicked}
      onback={showNames}
    />
  {:else}
    <div><Button compact onclick={showList}>Tick from a list</Button></div>
    <div class="stack names" {onpaste} {@attach (names) => names.querySelector('input')?.focus()}>
      <Picker
        bind:typed
        label="Spell"
        placeholder="Type a few letters, or paste many names"
        {items}
        empty="The library has no such spell. Import it, or write it with Add a spell."
        problem={submission.refusal?.message ?? notFound}
      />
    </div>
  {/if}
  <p class="muted small" role="status">{status}</p>
</Modal>

<style>
  .names {
    min-height: 0;
  }
</style>
