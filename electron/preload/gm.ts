import { contextBridge, ipcRenderer } from 'electron';
import { PUSH_CHANNEL, REQUEST_CHANNEL } from '../../shared/app/contract/channels';
import type { Bridge } from '../../shared/app/contract/requests';

const bridge: Bridge = {
  request: (name, body) => ipcRenderer.invoke(REQUEST_CHANNEL, name, body),
  listen(listener) {
    ipcRenderer.on(PUSH_CHANNEL, (_event, json: string) => listener(json));
  },
};

contextBridge.exposeInMainWorld('spellclock', bridge);
