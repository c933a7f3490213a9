<script lang="ts">
  import goodIcon from 'lucide-static/icons/shield-plus.svg?raw';
  import magicIcon from 'lucide-static/icons/sparkles.svg?raw';
  import dangerIcon from 'lucide-static/icons/triangle-alert.svg?raw';
  import type { Chip } from '../../shared/kernel/model/status';
  import Icon from './Icon.svelte';
  import Sentence from './Sentence.svelte';

  const { text, tone, pips }: Chip = $props();

  const MOST_PIPS = 10;
  const ICONS: Partial<Record<Chip['tone'], string>> = {
    good: goodIcon,
    magic: magicIcon,
    danger: dangerIcon,
  };
  const icon = $derived(ICONS[tone]);
</script>

<span class={['chip', tone]}>
  {#if pips && pips.total <= MOST_PIPS}
    <span class="pips" aria-hidden="true">
      {#each { length: pips.total }, pip (pip)}<i class={{ done: pip < pips.done }}></i>{/each}
    </span>
  {:else if icon}
    <Icon svg={icon} size={12} />
  {/if}
  <span class="clipped"><Sentence {text} /></span>
  {#if pips}<span class="count">{pips.done} of {pips.total}</span>{/if}
</span>

<style>
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    max-width: 100%;
    padding: 1px 8px;
    border-radius: 99px;
    background: color-mix(in srgb, var(--text) 10%, transparent);
    font-size: 0.87rem;
  }
  .magic {
    background: var(--magic-soft);
    color: var(--magic);
  }
  .warning {
    background: var(--gold-soft);
    color: var(--gold);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--gold) 40%, transparent);
  }
  .good {
    background: var(--healthy-soft);
    color: var(--healthy);
  }

  .danger {
    background: var(--danger-soft);
    color: var(--danger);
  }
  .pips {
    display: flex;
    flex: none;
    gap: 3px;
  }
  i {
    width: 8px;
    height: 8px;
    border: 1.5px solid;
    border-radius: 50%;
    transition: background 0.3s;
  }
  .done {
    background: currentColor;
  }
  .count {
    flex: none;
  }
</style>
