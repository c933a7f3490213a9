import '../ui/theme.css';
import { mount } from 'svelte';
import { listen } from './shown.svelte';
import PlayerScreen from './PlayerScreen.svelte';

listen();
mount(PlayerScreen, { target: document.body });
