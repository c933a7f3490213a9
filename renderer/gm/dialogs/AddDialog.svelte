<script lang="ts">
  import type { CommandOf } from '../../../shared/app/contract/commands';
  import type { Option, Values } from '../../../shared/kernel/forms/field';
  import { form, labelled, one, optionalWhole, toggle } from '../../../shared/kernel/forms/form';
  import { baseName } from '../../../shared/kernel/text';
  import Fields from '../../ui/Fields.svelte';
  import Modal from '../../ui/Modal.svelte';
  import type { PickerItem } from '../../ui/picker';
  import Picker from '../../ui/Picker.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { newSheet } from '../actions/forms';
  import { completions, mentions, readCopies } from '../actions/phrases';
  import { libraryOptions } from '../library/actions';
  import { request, send, session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';

  const MOST_MENTIONED = 12;

  const { fields } = form({
    side: one('Side', labelled({ foes: 'Foes', party: 'Party' })),
    maxHp: optionalWhole('Hit points', [1, 99_999]),
    rollHp: toggle('Roll hit points for each'),
    shareInitiative: toggle('Copies share one roll', true),
    hidden: toggle('Hidden from players'),
  });
  const creatures = $derived(libraryOptions('creature'));
  const submission = new Submission(ui.closeDialog);
  let typed = $state('');
  let options = $state.raw<Values>(ui.screen === 'party' ? { side: 'party' } : {});

  /** Foes who are here already can be copied, and stand in for a library creature of the same name. */
  const templates = $derived.by((): Option[] => {
    const foes = (session.view?.rows ?? []).filter(
      ({ side, kind }) => side === 'foes' && kind === 'creature',
    );
    const copies = foes.map(({ id, name }) => ({
      id,
      label: baseName(name),
      detail: `A copy of ${name}`,
    }));
    const all = [...copies, ...creatures];
    const firsts = new Map(all.toReversed().map((option) => [option.label, option]));
    return all.filter((option) => firsts.get(option.label) === option);
  });

  const { count, name } = $derived(readCopies(typed, templates));
  const values = $derived({
    ...Object.fromEntries(Object.entries(options).filter(([, value]) => value !== '')),
    count,
  });

  function add(more: Partial<CommandOf<'addCombatants'>>): () => unknown {
    return () =>
      submission.run(() => ui.selectingNewcomers(send({ type: 'addCombatants', values, ...more })));
  }

  function addCopyOf(option: Option): () => unknown {
    if (!creatures.includes(option)) return add({ from: option.id });
    return () =>
      submission.run(() =>
        ui.selectingNewcomers(request('addFromLibrary', { key: option.id, values })),
      );
  }

  const items = $derived.by((): PickerItem[] => {
    const times = count === '1' ? '' : `${count} × `;
    const named = { values: { ...values, name } };
    const copying = (option: Option): PickerItem => ({
      ...option,
      label: times + option.label,
      pick: addCopyOf(option),
    });
    const known = completions(name, templates).map(copying);
    const fresh = {
      id: 'new',
      label: name ? times + name : 'A new creature',
      detail: 'Only a name; edit the sheet whenever you like',
      pick: add(named),
    };
    const others = [
      { id: 'sheet', label: 'With a full sheet…', pick: () => newSheet(named.values) },
      {
        id: 'hazard',
        label: 'As a hazard or event',
        detail: 'Has a turn but no body, like a collapsing roof',
        pick: add({ ...named, kind: 'hazard' }),
      },
    ];
    if (!name) return [fresh, ...others, ...known];
    // Looser matches come after the new name, so that Enter never takes one unnoticed.
    return [
      ...known,
      fresh,
      ...mentions(name, templates).slice(0, MOST_MENTIONED).map(copying),
      ...others,
    ];
  });
</script>

<Modal title="Add combatants" onclose={ui.closeDialog}>
  <Picker
    bind:typed
    label="Name"
    placeholder="A name, or “4 gob”"
    {items}
    problem={submission.apartFrom(['maxHp'])}
  >
    <Fields {fields} values={options} {submission} onchange={(changed) => (options = changed)} />
  </Picker>
</Modal>
