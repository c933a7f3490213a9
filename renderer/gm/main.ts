import '../ui/theme.css';
import { flushSync, mount } from 'svelte';
import App from './App.svelte';
import { listenForDoubledEnter } from './keys/doubled-enter';
import { chooseFromMenu, listenForKeys } from './keys/shortcuts';
import { holdingKeys, listenForTypeAhead } from './keys/type-ahead';
import { browsing } from './library/browsing.svelte';
import { listenForImports } from './library/drops';
import { importing } from './library/importing.svelte';
import { rehearsing } from './rehearsal/rehearsing.svelte';
import { dismissMapNews, showOpenedMap } from './map/map-files';
import { ruleDrafts } from './rules/drafts.svelte';
import { history } from './state/history.svelte';
import { connect, request } from './state/session.svelte';
import { ui } from './state/ui.svelte';

/** The second frame begins once the first is on screen. A window that is not shown has none, so this waits only so long. */
function afterPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(() => window.setTimeout(resolve)));
    window.setTimeout(resolve, 500);
  });
}

mount(App, { target: document.body });
// Keys that were held come back through the listeners after this one.
listenForTypeAhead();
listenForDoubledEnter();
listenForKeys();
listenForImports();
connect((push) => {
  history.note(push);
  if (push.type === 'menu') chooseFromMenu(push.action);
  if (push.type === 'theme') document.documentElement.dataset.theme = push.theme;
  if (push.type === 'start' || push.type === 'opened') {
    ui.reset();
    ruleDrafts.abandon();
    rehearsing.forget();
  }
  if (push.type === 'opened') {
    browsing.showAll('creature');
    // A large library is slow to open, so it follows the fight. Keys wait for it.
    void ui.report(holdingKeys(afterPaint().then(() => request('showLibrary', {}))));
  }
  if (push.type === 'import') importing.hear(push.news);
  if (push.type === 'mapOpened') showOpenedMap(push.news);
  if (push.type === 'rehearsal') rehearsing.hear(push.news);
  if (push.type === 'alert') ui.alert(push.message);
  if (push.type === 'opened') ui.follow(push.details);
  if (push.type === 'changed') {
    dismissMapNews();
    rehearsing.isStale = true;
    ui.follow(push.details, push.isFromAPhone);
  }
});
flushSync();
