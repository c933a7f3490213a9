import '../ui/theme.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { listen } from './shown.svelte';

listen();
mount(App, { target: document.body });
