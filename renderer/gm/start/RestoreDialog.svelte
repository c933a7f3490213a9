<script lang="ts">
  import type { BackupView, Occasion } from '../../../shared/app/contract/views';
  import type { Result } from '../../../shared/kernel/refusal';
  import Modal from '../../ui/Modal.svelte';
  import { matching } from '../../ui/picker';
  import Picker from '../../ui/Picker.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { history } from '../state/history.svelte';
  import { request } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import { fileText } from './file-text';
  import { momentText } from './moment';

  const OCCASION_TEXTS: Record<Occasion, string> = {
    routine: '',
    damaged: 'partly damaged',
    'before-migration': 'before an update of its format',
    'before-restore': 'as it was before a restore',
    replaced: 'the other version, which came while yours was open',
    unsaved: 'your version, which could not be saved again',
  };

  const submission = new Submission(ui.closeDialog);
  let backups = $state.raw<BackupView[]>();
  let typed = $state('');

  void request('backups', {}).then((result) => (backups = result.ok ? result.value : []));

  async function restoreLibrary(id: string, name: string): Promise<Result> {
    const result = await request('restoreLibrary', { id });
    if (!result.ok) return result;
    history.forget();
    ui.notify(`${name} is restored. The one it replaced is among the backups.`);
    return result;
  }

  const items = $derived(
    matching(typed, backups ?? [], ({ name, file }) => `${name} ${file?.fileName ?? ''}`).map(
      ({ id, name, file, takenAt, bytes, occasion, isLibrary }) => ({
        id,
        label: name,
        detail: [
          momentText(takenAt),
          `${Math.ceil(bytes / 1024).toLocaleString()} KB`,
          OCCASION_TEXTS[occasion],
          file && fileText(file),
        ]
          .filter(Boolean)
          .join(' · '),
        pick: () =>
          submission.run(() => (isLibrary ? restoreLibrary(id, name) : request('restore', { id }))),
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
    empty={backups ? 'No backup here. They are made as you play.' : 'Looking…'}
    problem={submission.refusal?.message}
  />
</Modal>
