<script lang="ts">
  import Modal from '../../ui/Modal.svelte';
  import Picker from '../../ui/Picker.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { paletteItems } from '../actions/palette';
  import { ui } from '../state/ui.svelte';

  const submission = new Submission(ui.closeDialog);
  let typed = $state('');
</script>

<Modal
  title="Command"
  subtitle="dmg gob2 7 · cast sef fireball at gob1,gob2 · effect gob1 prone 3 · roll 3d6+2"
  onclose={ui.closeDialog}
>
  <Picker
    bind:typed
    label="Command"
    placeholder="What happens?"
    empty="No action, or nobody here, goes by that name."
    items={paletteItems(typed, (work) => submission.run(work))}
    problem={submission.refusal?.message}
  />
</Modal>
