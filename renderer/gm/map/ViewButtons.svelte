<script lang="ts">
  import eyeIcon from 'lucide-static/icons/eye.svg?raw';
  import partyIcon from 'lucide-static/icons/locate-fixed.svg?raw';
  import widenIcon from 'lucide-static/icons/maximize-2.svg?raw';
  import wholeIcon from 'lucide-static/icons/scan.svg?raw';
  import zoomInIcon from 'lucide-static/icons/zoom-in.svg?raw';
  import zoomOutIcon from 'lucide-static/icons/zoom-out.svg?raw';
  import type { TokenView } from '../../../shared/features/board/view';
  import { centreOf } from '../../../shared/features/map/grid';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { boxRound } from '../../ui/map/drawing';
  import { ui } from '../state/ui.svelte';
  import type { Camera } from './camera.svelte';

  interface Props {
    tokens: TokenView[];
    camera: Camera;
    isPreviewing: boolean;
  }
  let { tokens, camera, isPreviewing = $bindable() }: Props = $props();

  const party = $derived(tokens.filter(({ side }) => side === 'party'));
  const showsWhole = $derived(camera.isMoved || party.length === 0);
</script>

{#snippet toggle(label: string, svg: string, isOn: boolean, onclick: () => void)}
  <Button compact look={isOn ? 'primary' : 'quiet'} {label} aria-pressed={isOn} {onclick}>
    <Icon {svg} size={16} />
  </Button>
{/snippet}

<Button compact look="quiet" label="Zoom in" onclick={() => camera.zoom(1.4)}>
  <Icon svg={zoomInIcon} size={16} />
</Button>
<Button compact look="quiet" label="Zoom out" onclick={() => camera.zoom(1 / 1.4)}>
  <Icon svg={zoomOutIcon} size={16} />
</Button>
<Button
  compact
  look="quiet"
  label={showsWhole ? 'Show the whole map' : 'Zoom to the party'}
  onclick={() => (showsWhole ? camera.fit() : camera.show(boxRound(party.map(centreOf))))}
>
  <Icon svg={showsWhole ? wholeIcon : partyIcon} size={16} />
</Button>
{@render toggle(
  'More room for the map',
  widenIcon,
  ui.isMapWide,
  () => (ui.isMapWide = !ui.isMapWide),
)}
{@render toggle(
  'See it as the players do',
  eyeIcon,
  isPreviewing,
  () => (isPreviewing = !isPreviewing),
)}
