<script lang="ts">
  import type { ChosenShare } from '../../../shared/app/contract/commands';
  import { capitalised } from '../../../shared/kernel/text';
  import Button from '../../ui/Button.svelte';
  import { ui } from '../state/ui.svelte';

  interface Props {
    targets: { id: string; share: ChosenShare }[];
    canSave: boolean;
  }
  let { targets = $bindable(), canSave }: Props = $props();

  const shares = $derived<ChosenShare[]>([
    'full',
    'half',
    'none',
    'double',
    ...(canSave ? ['save' as const] : []),
  ]);
  const others = $derived(
    ui.rows.filter(
      ({ id, kind }) => kind === 'creature' && !targets.some((target) => target.id === id),
    ),
  );

  const sides = $derived(
    Object.entries({ party: 'All allies', foes: 'All foes' }).filter(
      ([side]) => ui.rows.filter((row) => row.side === side).length > 1,
    ),
  );

  function takeSide(wanted: string): void {
    const share = targets.at(-1)?.share ?? 'full';
    targets = ui.rows
      .filter(
        ({ side, kind, health }) => side === wanted && kind === 'creature' && health !== 'dead',
      )
      .map(({ id }) => ({ id, share }));
  }

  function add(event: { currentTarget: HTMLSelectElement }): void {
    targets.push({ id: event.currentTarget.value, share: targets.at(-1)?.share ?? 'full' });
    event.currentTarget.value = '';
  }
</script>

<div class="targets">
  {#each targets as target (target.id)}
    {const name = $derived(ui.rows.find(({ id }) => id === target.id)?.name)}
    <div class="target" role="radiogroup" aria-label={name}>
      <b class="clipped grow">{name}</b>
      {#each shares as share (share)}
        <label class={['small', { chosen: target.share === share }]}>
          <input type="radio" name={target.id} value={share} bind:group={target.share} />
          {capitalised(share)}
        </label>
      {/each}
    </div>
  {/each}
  <div class="cluster">
    {#if others.length > 0}
      <select class="grow" aria-label="Add a target" onchange={add}>
        <option value="">Add a target…</option>
        {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {/if}
    {#each sides as [side, label] (side)}<Button onclick={() => takeSide(side)}>
        {label}
      </Button>{/each}
    {#if canSave && targets.length > 1}
      <Button onclick={() => targets.forEach((target) => (target.share = 'save'))}>
        All roll saves
      </Button>
    {/if}
  </div>
</div>

<style>
  .targets {
    display: grid;
    gap: 6px;
  }
  .target {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  label {
    position: relative;
    flex: none;
    padding: 5px 10px;
    border-radius: 7px;
    background: var(--raised);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--text);
  }
  .chosen {
    background: var(--gold-fill);
    color: var(--on-gold);
    font-weight: 600;
  }
  input[type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
