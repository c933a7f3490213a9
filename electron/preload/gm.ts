import { contextBridge, ipcRenderer } from 'electron';
import { HELLO_CHANNEL, PUSH_CHANNEL, REQUEST_CHANNEL } from '../../shared/app/contract/channels';
import type { Bridge } from '../../shared/app/contract/requests';

const bridge: Bridge = {
  request: (name, body) => ipcRenderer.invoke(REQUEST_CHANNEL, name, body),
  listen(listener) {
    ipcRenderer.on(PUSH_CHANNEL, (_event, json: string) => listener(json));
    // Drawn while the page's script first runs, the first screen's code goes into V8's cache with it.
    for (const json of ipcRenderer.sendSync(HELLO_CHANNEL) as string[]) listener(json);
  },
};

contextBridge.exposeInMainWorld('spellclock', bridge);
