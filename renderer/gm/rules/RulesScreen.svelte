<script lang="ts">
  import type { CampaignView, RulesetView } from '../../../shared/contract/views';
  import { initialValues, type Values } from '../../../shared/forms/field';
  import Button from '../../ui/Button.svelte';
  import DialogForm from '../../ui/DialogForm.svelte';
  import Fields from '../../ui/Fields.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import Page from '../shell/Page.svelte';
  import { send } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';

  interface Props {
    view: CampaignView;
    ruleset: RulesetView;
  }
  const { view, ruleset }: Props = $props();

  const fields = $derived(ruleset.settingFields);
  const submission = new Submission(() => ui.notify('The house rules are saved.'));
  let values = $derived(view.houseRules);

  function save(wanted: Values): Promise<boolean> {
    return submission.run(() => send({ type: 'setHouseRules', values: wanted }));
  }
</script>

<Page
  title="{ruleset.name} house rules"
  lead="Changes belong to this campaign, apply to later rolls, and can be undone."
>
  <div class="card">
    <DialogForm
      confirm="Save"
      problem={submission.apartFrom(fields.map(({ key }) => key))}
      onsubmit={() => save(values)}
    >
      <Fields
        columnWidth={200}
        {fields}
        {values}
        {submission}
        unfolded
        onchange={(changed) => (values = changed)}
      />
      {#snippet extras()}
        <Button onclick={() => save(initialValues(fields))}>Back to the defaults</Button>
      {/snippet}
    </DialogForm>
  </div>
</Page>
