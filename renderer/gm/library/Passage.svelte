<script lang="ts">
  import DiceText from './DiceText.svelte';

  interface Props {
    text: string;
  }
  const { text }: Props = $props();

  const HEADING =
    /^(defense|offense|tactics|statistics|ecology|special abilities|description|traits|actions|reactions)$/i;
  const LABEL =
    /^(?:XP|Init|AC|hp|Fort|Speed|Melee|Ranged|Space|Str|Base Atk|Feats|Skills|Languages|SQ|DR|Immune|Resist|Weaknesses|Aura|Gear|Environment|Organization|Treasure|Defensive Abilities|Special Attacks|Spell-Like Abilities|(?:\w+ )?Spells (?:Known|Prepared))\b|^[^.]{1,40}\((?:Ex|Su|Sp)\)/;

  const lines = $derived(
    text
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => !/^-*$/.test(line)),
  );
</script>

<div>
  {#each lines as line, index (index)}
    {const label = $derived(LABEL.exec(line)?.[0] ?? '')}
    {#if HEADING.test(line)}
      <p class="eyebrow">{line}</p>
    {:else}
      <p dir="auto">
        <b>{label}</b>{line.slice(label.length).startsWith(' ') ? ' ' : ''}<DiceText
          text={line.slice(label.length).trim()}
        />
      </p>
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 2px;
  }

  .eyebrow {
    margin: 8px 0 2px;
    border-bottom: 1px solid var(--line);
  }

  b {
    font-weight: 600;
  }
</style>
