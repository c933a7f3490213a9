<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { ACTIONS, type ActionId, type ActionSpec } from '../../../shared/app/contract/actions';
  import Button from '../../ui/Button.svelte';
  import { perform } from '../actions/perform';

  interface Props extends ComponentProps<typeof Button> {
    action: ActionId;
  }
  const { action, ...rest }: Props = $props();

  const spec: ActionSpec = $derived(ACTIONS[action]);
</script>

<Button keys={rest.label ? undefined : spec.keys} onclick={() => perform(action)} {...rest} />
