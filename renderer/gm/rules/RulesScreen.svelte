<script lang="ts">
  import type { CampaignView, RulesetView } from '../../../shared/app/contract/views';
  import type { Json } from '../../../shared/kernel/forms/field';
  import { comparable } from '../../../shared/kernel/text';
  import Button from '../../ui/Button.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import ActionButton from '../shell/ActionButton.svelte';
  import Page from '../shell/Page.svelte';
  import { RULES_TABS, ui } from '../state/ui.svelte';
  import OddsLab from './OddsLab.svelte';
  import SettingCard from './SettingCard.svelte';
  import { importOwnTables } from './actions';
  import { mentionsAll } from './search';

  interface Props {
    view: CampaignView;
    ruleset: RulesetView;
  }
  const { view, ruleset }: Props = $props();

  const tab = $derived(ui.rulesTab);
  const sought = $derived(comparable(ui.ruleSearch));
  const mentions = (...texts: (string | undefined)[]): boolean =>
    mentionsAll(texts.join(' '), sought);
  const cellsOf = (value: Json | undefined): string =>
    Array.isArray(value) ? value.flatMap((row) => Object.values(row ?? {})).join(' ') : '';
  const isBent = $derived(
    ruleset.settingFields.some(
      ({ key, initial }) => JSON.stringify(view.houseRules[key]) !== JSON.stringify(initial),
    ),
  );
  const isTitled = ({ title }: { title: string }): number => Number(comparable(title) === sought);

  const notes = $derived(
    ruleset.reference
      .filter(({ title, text, ruling }) => mentions(title, text, ruling))
      .toSorted((first, second) => isTitled(second) - isTitled(first)),
  );
  const settings = $derived(
    ruleset.settingFields.filter(({ key, label, hint, section }) =>
      mentions(label, hint, section, cellsOf(view.houseRules[key])),
    ),
  );
  const sections = $derived([...new Set(settings.map(({ section }) => section))]);
</script>

<Page
  wide
  title="{ruleset.name} rules"
  lead="House rules belong to this campaign, apply to later rolls, and can be undone."
>
  {#snippet tools()}
    {#if ruleset.ownTables}<FileButton accept=".csv,.tsv,.txt,.xlsx,.ods" onfile={importOwnTables}>
        Import {ruleset.ownTables}
      </FileButton>{/if}
    <ActionButton action="exportHouseRules">Export</ActionButton>
    <ActionButton action="importHouseRules">Import</ActionButton>
  {/snippet}
  <div class="cluster">
    {#each RULES_TABS as name (name)}
      <Button
        look={tab === name && !sought ? 'primary' : 'plain'}
        onclick={() => ([ui.rulesTab, ui.ruleSearch] = [name, ''])}
      >
        {name}
      </Button>
    {/each}
    <input
      class="grow"
      type="search"
      aria-label="Search the rules"
      placeholder="Search the rules"
      bind:value={ui.ruleSearch}
    />
  </div>

  {#if !sought && tab === 'Odds lab'}<OddsLab
      checks={ruleset.checks}
      houseRules={view.houseRules}
    />{/if}
  {#if sought || tab === 'Reference'}
    {#if isBent && notes.length > 0}<p class="muted">
        These are the game’s own figures. Where this campaign’s house rules differ, they win.
      </p>{/if}
    <div class="grid">
      {#each notes as { id, title, text, where, ruling } (id)}
        <article class="card stack">
          <h3>{title}</h3>
          <p>{text}</p>
          {#if ruling}<p><b>Ruling.</b> {ruling}</p>{/if}
          <p class="muted small">On screen: {where}</p>
        </article>
      {/each}
    </div>
  {/if}
  {#if sought || tab === 'House rules'}
    {#each sections as section (section)}
      <h2 class="eyebrow">{section}</h2>
      <div class="grid">
        {#each settings.filter((field) => field.section === section) as field (field.key)}
          <SettingCard {field} saved={view.houseRules[field.key] ?? null} />
        {/each}
      </div>
    {/each}
  {/if}
  {#if notes.length + settings.length === 0}<p class="muted">
      No rule mentions that. Try fewer words.
    </p>{/if}
</Page>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(400px, 100%), 1fr));
    gap: 12px;
  }
  article {
    gap: 6px;
  }
  h3 {
    font: 600 1.15rem var(--display);
  }
  b {
    color: var(--gold);
  }
</style>
