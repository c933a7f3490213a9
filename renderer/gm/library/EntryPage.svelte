<script lang="ts">
  import copyIcon from 'lucide-static/icons/copy.svg?raw';
  import pencilIcon from 'lucide-static/icons/pencil.svg?raw';
  import plusIcon from 'lucide-static/icons/plus.svg?raw';
  import trashIcon from 'lucide-static/icons/trash-2.svg?raw';
  import type { PageView } from '../../../shared/features/library/views';
  import { nameOf } from '../../../shared/kernel/model/entry';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import { copyEntry, deleteEntry, editEntry, editOwnSpell } from './actions';
  import DiceText from './DiceText.svelte';
  import Passage from './Passage.svelte';

  interface Props {
    page: PageView;
  }
  const { page }: Props = $props();

  const { key, entry, subtitle, lines, spells, passages } = $derived(page);
  const name = $derived(nameOf(entry));
  const levels = $derived(
    [...new Set(spells.map(({ level }) => level))].sort((first, second) => second - first),
  );
</script>

<article class="card stack" aria-label="Stat block">
  <header>
    <div class="grow">
      <h2 dir="auto">{name}</h2>
      <p class="muted">{subtitle}</p>
    </div>
    <Button look="quiet" label="Edit {name}" onclick={() => editEntry(entry, key)}>
      <Icon svg={pencilIcon} size={16} />
    </Button>
    <Button look="quiet" once label="Copy {name}" onclick={() => copyEntry(key)}>
      <Icon svg={copyIcon} size={16} />
    </Button>
    <Button look="quiet" once label="Delete {name}" onclick={() => deleteEntry(key)}>
      <Icon svg={trashIcon} size={16} />
    </Button>
  </header>
  <dl class={{ inline: entry.kind === 'creature' }}>
    {#each lines as { label, text }, index (index)}
      <div>
        <dt>{label}</dt>
        <dd><DiceText {text} /></dd>
      </div>
    {/each}
  </dl>
  {#if entry.kind === 'creature'}
    <div class="spells">
      {#if spells.length > 0}<h3 class="eyebrow">Spells</h3>{/if}
      {#each levels as level (level)}
        <p class="cluster">
          {#if session.ruleset?.hasSpellLevels}<b>Level {level}</b>{/if}
          {#each spells.filter((spell) => spell.level === level) as spell (spell.index)}
            <button
              class="spell"
              title={spell.summary}
              onclick={() => editOwnSpell(page, spell.index)}
            >
              {spell.name}
            </button>
          {/each}
        </p>
      {/each}
      <div>
        <Button
          look="quiet"
          compact
          onclick={() => (ui.dialog = { type: 'spells', name, to: { key } })}
        >
          <Icon svg={plusIcon} size={14} /> Add a spell
        </Button>
      </div>
    </div>
  {/if}
  {#each passages as text, index (index)}<Passage {text} />{/each}
</article>

<style>
  article {
    flex: 0 1 auto;
    padding: 18px 22px;
    overflow-y: auto;
    line-height: 1.55;
  }

  header {
    display: flex;
    align-items: start;
    padding-bottom: 8px;
    border-bottom: 2px solid var(--gold);
  }

  h2 {
    font-size: 1.7rem;
  }

  .inline {
    display: flex;
    flex-wrap: wrap;
    column-gap: 20px;
  }

  dt,
  dd {
    display: inline;
  }

  dt,
  b {
    font-weight: 600;
  }

  .spells {
    display: grid;
    gap: 4px;
  }

  h3 {
    border-bottom: 1px solid var(--line);
  }

  .cluster {
    gap: 4px;
  }

  .cluster b {
    margin-right: 6px;
  }

  .spell {
    padding: 1px 8px;
    border-radius: 99px;
    background: var(--magic-soft);
    color: var(--magic);
  }
</style>
