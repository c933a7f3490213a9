<script lang="ts">
  import { onMount } from 'svelte';
  import { isMapFile } from '../../../shared/importers/uvtt/limits';
  import { counted, listed } from '../../../shared/kernel/text';
  import Button from '../../ui/Button.svelte';
  import DialogForm from '../../ui/DialogForm.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Modal from '../../ui/Modal.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { openMapFile } from '../map/map-files';
  import type { Dialog } from '../state/dialog';
  import { request } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import { browsing } from './browsing.svelte';
  import ColumnMapper from './ColumnMapper.svelte';
  import ImportFindings from './ImportFindings.svelte';
  import { importing } from './importing.svelte';

  const { source: first }: Extract<Dialog, { type: 'import' }> = $props();

  const { source, share, preview, problem } = $derived(importing);
  const rows = $derived(preview?.rows ?? []);
  const read = $derived(rows.filter(({ standing }) => !['renewed', 'deleted'].includes(standing)));
  const clashes = $derived(rows.filter(({ standing }) => standing === 'replaces'));
  const deletions = $derived(rows.filter(({ standing }) => standing === 'deleted').length);
  const tables = $derived(preview?.tables ?? []);
  const asksKind = $derived(tables.some(({ kind }) => kind === null));
  const merges = $derived(importing.mapping.merges ?? false);
  const canMerge = $derived(
    merges || (tables.length > 0 && clashes.some(({ kind }) => kind === 'creature')),
  );
  const found = $derived(
    listed(
      ['creature', 'spell'].flatMap((kind) => {
        const count = read.filter((row) => row.kind === kind).length;
        return count > 0 ? [counted(count, kind)] : [];
      }),
    ),
  );
  const submission = new Submission();
  const choices = $state({ replaces: true, deletes: true });

  onMount(() => {
    if (first) void importing.read(first);
    return () => importing.stop();
  });

  async function confirm(): Promise<void> {
    if (share !== null || !(await submission.run(() => request('confirmImport', { ...choices }))))
      return;
    browsing.showAll(read.some(({ kind }) => kind === 'creature') ? 'creature' : 'spell');
    browsing.imported = new Set(rows.map(({ key }) => key));
    browsing.select(browsing.rows[0]?.key ?? '');
    ui.screen = 'library';
    ui.closeDialog();
  }

  function focusConfirm(body: HTMLElement): void {
    if (document.activeElement instanceof HTMLSelectElement) return;
    body.closest('form')?.querySelector<HTMLElement>('[type=submit]')?.focus();
  }
</script>

{#snippet choose()}
  <FileButton onfile={(file) => (isMapFile(file.name) ? openMapFile(file) : importing.read(file))}>
    Choose {source ? 'another' : 'a'} file
  </FileButton>
{/snippet}

<Modal
  title={source ? `Import ${source.name}` : 'Import'}
  subtitle={found ? `${preview?.format}: ${found}` : undefined}
  wide
  onclose={ui.closeDialog}
>
  {#if !source}
    <div class="target stack">
      <h3>Paste here, or drop a file</h3>
      <p class="muted">
        Pathfinder stat blocks from a PDF or a web page, spreadsheets (.xlsx, .ods, CSV or copied
        cells), Hero Lab portfolios, Improved Initiative backups, PSRD JSON, and this library’s own
        exports. A Universal VTT map (.dd2vtt, .uvtt, .df2vtt) becomes this encounter’s map.
      </p>
    </div>
  {/if}
  {#if share !== null}<progress aria-label="Reading" value={share || undefined}></progress>{/if}
  <Problem
    message={problem && (asksKind ? problem : `Cannot import ${source?.name}. ${problem}`)}
  />
  {#if tables.length > 0}
    <div class="mappers">
      {#each tables as table, index (index)}
        <ColumnMapper
          {table}
          open={problem !== null || table.kind === null}
          onchange={(mapping) => importing.remapTable(index, mapping)}
        />
      {/each}
    </div>
  {/if}
  {#if preview && !problem}
    <DialogForm
      confirm="Import"
      problem={submission.apartFrom([])}
      onsubmit={confirm}
      extras={choose}
    >
      <ImportFindings {preview} {choices} />
      <div {@attach focusConfirm}>
        {#if clashes.length > 0}
          <label class="cluster">
            <input type="checkbox" bind:checked={choices.replaces} />
            Replace the {clashes.length > 1 ? clashes.length : 'one'} that the library has already
          </label>
        {/if}
        {#if canMerge && choices.replaces}
          <label class="cluster">
            <input
              type="checkbox"
              checked={merges}
              onchange={() => importing.remap({ merges: !merges })}
            />
            Keep what the table does not give from the library’s creature
          </label>
        {/if}
        {#if deletions > 0}
          <label class="cluster">
            <input type="checkbox" bind:checked={choices.deletes} />
            Delete the {counted(deletions, 'starter')} that the exported library had deleted
          </label>
        {/if}
      </div>
    </DialogForm>
  {:else}
    {#if preview}<div class="notes"><ImportFindings {preview} {choices} /></div>{/if}
    <div class="cluster">
      {@render choose()}
      <Button look="quiet" onclick={ui.closeDialog}>Cancel</Button>
    </div>
  {/if}
</Modal>

<style>
  .target {
    gap: 6px;
    padding: 36px 12%;
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-large);
    text-align: center;
  }

  progress {
    flex: none;
    width: 100%;
    accent-color: var(--gold-fill);
  }

  .mappers {
    flex: none;
    max-height: 270px;
  }

  .notes,
  .mappers {
    overflow-y: auto;
  }
</style>
