<script lang="ts">
  import folderOpenIcon from 'lucide-static/icons/folder-open.svg?raw';
  import sunMoonIcon from 'lucide-static/icons/sun-moon.svg?raw';
  import crossIcon from 'lucide-static/icons/x.svg?raw';
  import type { StartView } from '../../../shared/app/contract/views';
  import type { Values } from '../../../shared/kernel/forms/field';
  import { form, name, one } from '../../../shared/kernel/forms/form';
  import Button from '../../ui/Button.svelte';
  import DialogForm from '../../ui/DialogForm.svelte';
  import Fields from '../../ui/Fields.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import ActionButton from '../shell/ActionButton.svelte';
  import { request } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import { fileText } from './file-text';
  import { momentText } from './moment';

  interface Props {
    start: StartView;
  }
  const { start }: Props = $props();

  const inputs = $derived(
    form({
      name: name('Campaign name'),
      rulesetId: one(
        'Rules',
        start.rulesets.map(({ id, name }) => ({ id, label: name })),
      ),
    }),
  );

  const submission = new Submission();
  let values = $state.raw<Values>({});

  function create(): Promise<boolean> {
    const { name = '', rulesetId = start.rulesets[0]?.id ?? '' } = values as Record<string, string>;
    return submission.run(() => request('newCampaign', { name, rulesetId }));
  }
</script>

<main>
  <header>
    <div class="emblem" aria-hidden="true"><i></i></div>
    <h1>Spellclock</h1>
    <p class="muted">The encounter tracker that runs the magic too.</p>
  </header>
  <Problem message={start.problem} />

  <div class="pair">
    <section class="card stack" aria-labelledby="recent">
      <h2 id="recent">Your campaigns</h2>
      <ul class="recent grow">
        {#each start.recent as { path, name, rulesetName, usedAt, ...file } (path)}
          <li>
            <button title={path} onclick={() => ui.report(request('openRecent', { path }))}>
              <span class="clipped">{name}</span>
              <span class="muted small clipped">{rulesetName} · {momentText(usedAt)}</span>
              <span class="muted small clipped file">{fileText(file)}</span>
            </button><Button
              look="quiet"
              compact
              label="Take {name} off this list"
              onclick={() => request('forgetRecent', { path })}
            >
              <Icon svg={crossIcon} size={14} />
            </Button>
          </li>
        {:else}
          <li class="muted">None yet. Create one, or open a sample below.</li>
        {/each}
      </ul>
      <div class="cluster">
        <ActionButton action="openFile">
          <Icon svg={folderOpenIcon} size={16} /> Open a file
        </ActionButton>
        <ActionButton action="restore">Restore a backup</ActionButton><span class="grow"
        ></span><ActionButton action="theme" look="quiet" label="Switch between dark and light">
          <Icon svg={sunMoonIcon} size={18} />
        </ActionButton>
      </div>
    </section>
    <section class="card stack" aria-labelledby="new">
      <h2 id="new">New campaign</h2>
      <DialogForm confirm="Create" problem={submission.apartFrom(['name'])} onsubmit={create}>
        <Fields
          columnWidth={170}
          fields={inputs.fields}
          {values}
          {submission}
          onchange={(changed) => (values = changed)}
        />
      </DialogForm>
    </section>
  </div>
  <section class="stack" aria-labelledby="samples">
    <h2 id="samples" class="eyebrow">Try a fight that is under way</h2>
    <ul class="pair">
      {#each start.rulesets as ruleset (ruleset.id)}
        <li>
          <button
            class="card sample"
            onclick={() => ui.report(request('openSample', { rulesetId: ruleset.id }))}
          >
            <span class="game">{ruleset.name}</span>
            <span class="title">{ruleset.sample}</span>
            <span class="muted">{ruleset.blurb}</span>
          </button>
        </li>
      {/each}
    </ul>
  </section>
</main>

<style>
  main {
    display: grid;
    align-content: center;
    gap: 22px;
    min-height: 100vh;
    padding: 28px max(24px, 50vw - 440px);
    background: radial-gradient(700px 380px at 50% 12%, #8b5cf622, transparent);
  }
  header {
    display: grid;
    justify-items: center;
    gap: 4px;
  }
  h1 {
    font-size: 3.2rem;
  }
  .emblem {
    display: grid;
    place-items: center;
    width: 320px;
    height: 3px;
    margin: 26px 0 30px;
    background: linear-gradient(90deg, transparent, var(--left) 40%, var(--right) 60%, transparent);
  }
  .emblem i {
    position: absolute;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    background: radial-gradient(circle, #fff 25%, #b79cff);
    box-shadow: 0 0 26px 12px #8b5cf6aa;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 14px;
  }
  .sample {
    display: grid;
    align-content: start;
    gap: 3px;
    width: 100%;
    height: 100%;
  }
  .sample:hover {
    border-color: var(--magic);
  }
  .game {
    color: var(--magic);
    font-weight: 600;
  }
  .title {
    font: 600 1.3rem var(--display);
  }
  .recent {
    flex-basis: 104px;
    overflow-y: auto;
  }
  .recent li {
    display: flex;
  }

  .file {
    grid-column: span 2;
  }
  .recent button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0 10px;
    width: 100%;
    padding: 5px 8px;
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  .recent button:hover {
    background: var(--hover);
  }
  /* New campaign has to be in sight in the smallest window. */
  @media (height < 800px) {
    main {
      gap: 12px;
      padding-block: 10px;
    }
    h1 {
      font-size: 2.3rem;
    }
    .emblem {
      margin: 18px 0 16px;
    }
    .sample {
      padding-block: 10px;
    }
  }
</style>
