<script lang="ts">
  import type { CharacterView, Listed } from '../../shared/app/contract/seat';
  import Button from '../ui/Button.svelte';
  import Sentence from '../ui/Sentence.svelte';
  import { line } from './line.svelte';
  import Scroller from './Scroller.svelte';
  import { switchTheme } from './theme';

  interface Props {
    character: CharacterView;
  }
  const { character }: Props = $props();

  const { name, subtitle, figures, gauges, lines, effects, attacks, spells } = $derived(character);
</script>

{#snippet list(title: string, items: Listed[])}
  {#if items.length > 0}
    <section class="card">
      <h3 class="eyebrow">{title}</h3>
      <ul aria-label={title}>
        {#each items as item, index (index)}
          <li>
            <b><bdi>{item.name}</bdi></b>
            <p class="muted small"><Sentence text={item.detail} /></p>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/snippet}

<Scroller label="Sheet">
  <section class="card stack">
    <div>
      <h2><bdi>{name}</bdi></h2>
      <p class="muted small">{subtitle}</p>
    </div>
    <dl>
      {#each figures as { label, value }, index (index)}
        <div>
          <dt class="muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
    {#if gauges.length + lines.length > 0}
      <div>
        {#each gauges as gauge, index (index)}<p class="gauge">{gauge}</p>{/each}
        {#each lines as text, index (index)}<p class="muted small">{text}</p>{/each}
      </div>
    {/if}
  </section>
  {@render list('Effects', effects)}
  {@render list('Attacks', attacks)}
  {@render list('Spells', spells)}
  <Button onclick={switchTheme}>Switch between dark and light</Button>
  <Button look="quiet" onclick={() => line.leave()}>Give up this seat</Button>
</Scroller>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 5px;
    text-align: center;
  }

  dl div {
    padding: 4px 2px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  dt {
    font-size: 0.72rem;
  }

  dd {
    font-size: 1.15rem;
    font-weight: 600;
  }

  .gauge {
    color: var(--magic);
    font-weight: 550;
  }

  li {
    margin-top: 8px;
  }
</style>
