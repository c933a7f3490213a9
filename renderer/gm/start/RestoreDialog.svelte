<script lang="ts">
  import type { BackupView } from '../../../shared/contract/views';
  import Modal from '../../ui/Modal.svelte';
  import { matching } from '../../ui/picker';
  import Picker from '../../ui/Picker.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { request } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import { momentText } from './moment';

  const submission = new Submission();
  let backups = $state.raw<BackupView[]>([]);
  let typed = $state('');

  void request('backups', {}).then((result) => result.ok && (backups = result.value));

  const items = $derived(
    matching(typed, backups, ({ campaign }) => campaign).map(
      ({ id, campaign, takenAt, bytes, beforeMigration }) => ({
        id,
        label: campaign,
        detail: `${momentText(takenAt)} · ${Math.ceil(bytes / 1024).toLocaleString()} KB${beforeMigration ? ' · before an update of its format' : ''}`,
        pick: () => submission.run(() => request('restore', { id })),
      }),
    ),
  );
</script>

<Modal
  title="Restore a backup"
  subtitle="It opens as a new campaign, with its history. Nothing is overwritten."
  wide
  onclose={ui.closeDialog}
>
  <Picker
    bind:typed
    label="Campaign"
    placeholder="A campaign’s name"
    {items}
    empty="No backup here. One is made each time that a changed campaign is opened."
    problem={submission.refusal?.message}
  />
</Modal>
