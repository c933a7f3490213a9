<script lang="ts">
  import wifiOffIcon from 'lucide-static/icons/wifi-off.svg?raw';
  import wifiIcon from 'lucide-static/icons/wifi.svg?raw';
  import Icon from '../ui/Icon.svelte';
  import { line } from './line.svelte';

  const { isConnected } = $derived(line);
</script>

<p class={['small', { isConnected }]} role="status" aria-label="Connection">
  <Icon svg={isConnected ? wifiIcon : wifiOffIcon} size={15} />
  {isConnected ? 'Connected' : 'Not connected'}
</p>

<style>
  p {
    display: flex;
    flex: none;
    align-items: center;
    gap: 5px;
    color: var(--danger);
  }

  .isConnected {
    color: var(--healthy);
  }
</style>
