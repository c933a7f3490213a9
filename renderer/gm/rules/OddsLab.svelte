<script lang="ts">
  import type { RulesetView } from '../../../shared/app/contract/views';
  import type { Experiment } from '../../../shared/features/odds/lab';
  import { initialValues, type Values } from '../../../shared/kernel/forms/field';
  import { typedNumber } from '../../../shared/kernel/forms/validate';
  import Fields from '../../ui/Fields.svelte';
  import Forecasts from '../../ui/odds/Forecasts.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { request } from '../state/session.svelte';
  import OddsPlot from './OddsPlot.svelte';

  interface Props {
    checks: RulesetView['checks'];
    /** Only so that the odds are worked out again when these change. */
    houseRules: Values;
  }
  const { checks, houseRules }: Props = $props();

  const submission = new Submission();
  let checkId = $derived(checks[0]?.id ?? '');
  const fields = $derived(checks.find(({ id }) => id === checkId)?.fields ?? []);
  const numbers = $derived(fields.filter(({ kind }) => kind === 'number'));
  let values = $derived(initialValues(fields));
  let across = $derived(numbers[0]?.key ?? '');
  let result = $state.raw<Experiment | null>(null);

  $effect(() => {
    void houseRules;
    void request('experiment', { checkId, values, across }).then((reply) => {
      submission.refusal = reply.ok ? null : reply.refusal;
      result = reply.ok ? reply.value : null;
    });
  });
</script>

<div class="lab">
  <section class="card stack" aria-label="Inputs">
    <label>
      Check
      <select bind:value={checkId}>
        {#each checks as { id, title } (id)}<option value={id}>{title}</option>{/each}
      </select>
    </label>
    <Fields {fields} {values} {submission} onchange={(changed) => (values = changed)} />
    <Problem message={submission.apartFrom(fields.map(({ key }) => key))} />
    <label>
      Plot across
      <select bind:value={across}>
        {#each numbers as { key, label } (key)}<option value={key}>{label}</option>{/each}
      </select>
    </label>
  </section>

  {#if result}
    {const { house, standard, plot } = $derived(result)}
    {const isSame = $derived(JSON.stringify(house) === JSON.stringify(standard))}
    <section class="card stack" aria-label="Results">
      <Forecasts
        forecasts={[
          { title: 'Under your house rules', odds: house },
          { title: isSame ? 'By default: the same' : 'By default', odds: standard },
        ]}
      />
      {#key checkId}
        <OddsPlot
          {plot}
          axis={numbers.find(({ key }) => key === across)?.label ?? ''}
          current={typedNumber(values[across], null)}
        />
      {/key}
    </section>
  {/if}
</div>

<style>
  .lab {
    display: grid;
    grid-template-columns: minmax(240px, 1fr) 3fr;
    align-items: start;
    gap: 12px;
  }

  label {
    display: grid;
    gap: 3px;
    font-size: 0.87rem;
    font-weight: 500;
  }
</style>
