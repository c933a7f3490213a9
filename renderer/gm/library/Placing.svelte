<script lang="ts">
  import type { CampaignView } from '../../../shared/app/contract/views';
  import type { EntryRow } from '../../../shared/features/library/views';
  import type { Values } from '../../../shared/kernel/forms/field';
  import { form, one, toggle, whole } from '../../../shared/kernel/forms/form';
  import { tally } from '../../../shared/kernel/text';
  import Button from '../../ui/Button.svelte';
  import DialogForm from '../../ui/DialogForm.svelte';
  import Fields from '../../ui/Fields.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { request } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';

  interface Props {
    view: CampaignView;
    row: EntryRow;
  }
  const { view, row }: Props = $props();

  const COPIES = form({
    count: whole('How many', 1, [1, 200]),
    rollHp: toggle('Roll hit points for each'),
    joinsParty: toggle('As a party member'),
  });

  const casters = $derived(
    view.rows
      .filter(({ kind }) => kind === 'creature')
      .map(({ id, name }) => ({ id, label: name })),
  );
  const isCreature = $derived(row.kind === 'creature');
  const fields = $derived(isCreature ? COPIES.fields : form({ id: one('Sheet', casters) }).fields);
  const submission = new Submission();
  let values = $state.raw<Values>({});

  export async function place(): Promise<void> {
    const { key, name } = row;
    const caster = casters.find(({ id }) => id === values.id) ?? casters[0];
    const { joinsParty, ...copies } = values;
    const joining = { key, values: joinsParty ? { ...copies, side: 'party' } : copies };
    if (isCreature) {
      const isAdded = await submission.run(() =>
        ui.selectingNewcomers(request('addFromLibrary', joining)),
      );
      // The next creature is most likely a foe.
      if (isAdded) values = copies;
    } else if (
      caster &&
      (await submission.run(() => request('giveSpell', { key, to: { id: caster.id } })))
    ) {
      ui.notify(`${name} is on ${caster.label}’s sheet.`);
    }
  }
</script>

<section class="stack" aria-label="Encounter builder">
  {#if isCreature || casters.length > 0}
    <DialogForm
      confirm={isCreature ? 'Add to the encounter' : 'Add to the sheet'}
      problem={submission.apartFrom(['count'])}
      onsubmit={place}
    >
      <Fields
        columnWidth={90}
        {fields}
        {values}
        {submission}
        onchange={(changed) => (values = changed)}
      />
    </DialogForm>
  {:else}
    <p class="muted">Add someone to the encounter, and you can give them this spell.</p>
  {/if}
  <h2 class="eyebrow clipped">{view.encounter.name}</h2>
  <div class="stack foes" role="status">
    {#if view.encounter.weight}<p class="weight">{view.encounter.weight}</p>{/if}
    <ul>
      {#each tally(view.encounter.foes) as foe (foe)}<li class="clipped">
          <Sentence text={foe} />
        </li>{:else}<li class="muted">No foes yet.</li>{/each}
    </ul>
  </div>
  <div><Button onclick={() => (ui.screen = 'fight')}>Go to the fight</Button></div>
</section>

<style>
  section {
    padding: 14px;
    overflow-y: auto;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }

  section > :global(*) {
    flex: none;
  }

  h2 {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }

  .weight {
    color: var(--gold);
    font-weight: 600;
  }
</style>
