import type { MessagePort } from 'node:worker_threads';
import { app, ipcMain, nativeTheme, session, type BrowserWindow, type Session } from 'electron';
import { HELLO_CHANNEL, PUSH_CHANNEL, REQUEST_CHANNEL } from '../../shared/app/contract/channels';
import type { Push } from '../../shared/app/contract/requests';
import { once } from '../../shared/kernel/once';
import type { Launch } from '../cli/arguments';
import { connect, type Core, type Remote, type Shell } from '../threads';
import { fileDialogs } from './file-dialogs';
import type { FirstLook } from './first-look';
import { createGmWindow, placeOf, reloadOnCrash } from './gm-window';
import { ImportReader } from './import-reader';
import { inspectFile } from './inspector';
import { logError } from './log';
import { enableMenu, installMenu } from './menu';
import { servePages } from './pages';
import { readMapFile, TilePainter } from './picture-threads';
import { PlayerWindow } from './player-window';
import { isFrom, restrictSession } from './security';

const RELEASE_MILLISECONDS = 10_000;

/** The players' window has a session of its own, which is served only what they may see. */
function playersSession(core: Remote<Core>): Session {
  const own = session.fromPartition('players');
  restrictSession(own);
  servePages(own, (id) => core.imageForPlayers(id));
  return own;
}

function serveCore(port: MessagePort, window: BrowserWindow): Remote<Core> {
  const pushToGm = (json: string): void => {
    if (!window.isDestroyed()) window.webContents.send(PUSH_CHANNEL, json);
  };
  const push = (message: Push): void => pushToGm(JSON.stringify(message));
  installMenu((action) => push({ type: 'menu', action }));
  const players = new PlayerWindow(
    window,
    once(() => playersSession(core)),
    (isOpen) => void core.setPlayersWatching(isOpen),
  );
  const reader = new ImportReader((share) =>
    push({ type: 'import', news: { type: 'progress', share } }),
  );
  window.on('closed', () => reader.stop());
  const painter = new TilePainter((id) => core.readImage(id));

  const shell: Shell = {
    ...fileDialogs(window),
    pushToGm,
    pushToPlayers: (json) => players.push(json),
    showPlayers: (theme, togglesFullScreen) => players.show(theme, togglesFullScreen),
    setTheme: (theme) => void (nativeTheme.themeSource = theme),
    enableMenu,
    readImport: (job) => reader.read(job),
    stopImport: () => reader.stop(),
    readMapFile,
    paintTile: (order) => painter.paint(order),
    inspectFile,
    logError,
  };
  const core: Remote<Core> = connect(port, shell, logError);
  return core;
}

function releaseBeforeQuitting(core: Remote<Core>): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    app.releaseSingleInstanceLock();
    // A core that hangs would keep the app running with no window. Every step is saved either way.
    setTimeout(() => app.quit(), RELEASE_MILLISECONDS);
    void core.release().finally(() => app.quit());
  });
}

/** Opens the GM's window and joins it to the core. Returns what takes over a second launch. */
export function openShell(port: MessagePort, look: FirstLook): (launch: Launch) => void {
  restrictSession(session.defaultSession);
  servePages(session.defaultSession, (id) => core.readImage(id));
  const window = createGmWindow(look);
  const core = serveCore(port, window);

  ipcMain.handle(REQUEST_CHANNEL, (event, name, body) =>
    core.answer(isFrom(window, event) ? name : null, body),
  );
  ipcMain.on(HELLO_CHANNEL, async (event) => {
    // The page stands still until it has an answer. A failure has been logged.
    event.returnValue = isFrom(window, event) ? await core.firstScreen().catch(() => []) : [];
  });
  reloadOnCrash(window, (alert) => void core.recoverPage(alert));
  window.on('close', () => void core.rememberPlace(placeOf(window)));
  releaseBeforeQuitting(core);

  return (launch) => {
    if (window.isDestroyed()) return;
    void core.handOver(launch);
    if (window.isMinimized()) window.restore();
    window.focus();
  };
}
