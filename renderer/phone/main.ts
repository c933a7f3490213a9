import '../ui/theme.css';
import './touch.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { line } from './line.svelte';
import { followTheme } from './theme';

followTheme();
line.connect();
mount(App, { target: document.body });
// Another link to the same address changes only the fragment, which loads nothing by itself.
window.addEventListener('hashchange', () => location.reload());
