import '../ui/theme.css';
import { mount } from 'svelte';
import { listen } from './shown.svelte';
import App from './App.svelte';

listen();
mount(App, { target: document.body });
