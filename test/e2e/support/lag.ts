import { REQUEST_CHANNEL } from '../../../shared/app/contract/channels';

/** As on a busy machine, the GM's window gets each push and reply late, and one at a time. */
export async function addLag(app, page, milliseconds) {
  const window = await app.browserWindow(page);
  await app.evaluate(
    ({ ipcMain }, [{ webContents }, channel, delay]) => {
      let last = Promise.resolve();
      const inTurn = () =>
        (last = last.then(() => new Promise((resolve) => setTimeout(resolve, delay))));
      const send = webContents.send.bind(webContents);
      webContents.send = (...push) =>
        inTurn().then(() => webContents.isDestroyed() || send(...push));
      // Electron has no public way to read a handler. A window's own is asked before the app's.
      const answer = ipcMain._invokeHandlers.get(channel);
      webContents.ipc.handle(channel, (...request) => answer(...request).finally(inTurn));
    },
    [window, REQUEST_CHANNEL, milliseconds],
  );
}
