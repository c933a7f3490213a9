<script lang="ts">
  import type { BackupView } from '../../../shared/contract/views';
  import type { Result } from '../../../shared/refusal';
  import Modal from '../../ui/Modal.svelte';
  import { matching } from '../../ui/picker';
  import Picker from '../../ui/Picker.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { request } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import { momentText } from './moment';

  const submission = new Submission(ui.closeDialog);
  let backups = $state.raw<BackupView[]>([]);
  let typed = $state('');

  void request('backups', {}).then((result) => result.ok && (backups = result.value));

  async function restoreLibrary(id: string, name: string): Promise<Result> {
    const result = await request('restoreLibrary', { id });
    if (result.ok) ui.notify(`${name} is restored. The one it replaced is among the backups.`);
    return result;
  }

  const items = $derived(
    matching(typed, backups, ({ campaign }) => campaign).map(
      ({ id, campaign, takenAt, bytes, beforeMigration, beforeRestore, isLibrary }) => ({
        id,
        label: campaign,
        detail: `${momentText(takenAt)} · ${Math.ceil(bytes / 1024).toLocaleString()} KB${beforeMigration ? ' · before an update of its format' : ''}${beforeRestore ? ' · as it was before a restore' : ''}`,
        pick: () =>
          submission.run(() =>
            isLibrary ? restoreLibrary(id, campaign) : request('restore', { id }),
          ),
      }),
    ),
  );
</script>

<Modal
  title="Restore a backup"
  subtitle="A campaign opens as a new one, with its history. A library takes the place of the present one, which is kept."
  wide
  onclose={ui.closeDialog}
>
  <Picker
    bind:typed
    label="Campaign or library"
    placeholder="Search"
    {items}
    empty="No backup here. One is made each time that a changed campaign or library is opened."
    problem={submission.refusal?.message}
  />
</Modal>
