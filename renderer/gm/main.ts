import '../ui/theme.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { perform } from './actions/perform';
import { listenForKeys } from './actions/keys';
import { connect, request } from './state/session.svelte';
import { ui } from './state/ui.svelte';
import { browsing } from './library/browsing.svelte';
import { listenForImports } from './library/drops';
import { importing } from './library/importing.svelte';
import { history } from './state/history.svelte';
import { listenForTypeAhead } from './state/type-ahead';

mount(App, { target: document.body });
listenForTypeAhead();
listenForKeys();
listenForImports();
connect((push) => {
  history.note(push);
  if (push.type === 'menu') perform(push.action);
  if (push.type === 'theme') document.documentElement.dataset.theme = push.theme;
  if (push.type === 'start' || push.type === 'opened') ui.reset();
  if (push.type === 'opened') {
    browsing.showAll('creature');
    // A large library is slow to open, so it follows the fight. Keys wait for it.
    void ui.report(request('showLibrary', {}));
  }
  if (push.type === 'import') importing.hear(push.news);
  if (push.type === 'alert') ui.alert = push.message;
  if (push.type === 'opened' || push.type === 'changed') ui.follow(push.details);
});
